#include "knights_tour/input/text.hpp"

#include "knights_tour/input/error.hpp"
#include "support/catch.hpp"

using namespace knights_tour;
using namespace std::string_literals;

namespace {

std::string decoded(const std::string& bytes) { return decode_text("f", bytes).content; }

}  // namespace

TEST_CASE("Every kind of line end is one line end") {
    const std::string end = GENERATE("\n", "\r\n", "\r", "\r\r\n", "\f", "\u0085", "\u2028");
    CHECK(decoded("1" + end + "2") == "1\n2");
}

TEST_CASE("End-of-file marks are dropped") {
    CHECK(decoded("1 2" + GENERATE("\x1A"s, "\r\n\x1A"s, "\n\x04"s, "\n\0\0\0"s)) == "1 2");
}

TEST_CASE("A byte-order mark tells the encoding") {
    CHECK(decoded("\xEF\xBB\xBF"
                  "1 2") == "1 2");
    CHECK(decoded("\xFF\xFE"
                  "1\0\xA0\0"
                  "2\0"s) == "1 2");
    CHECK(decoded("\xFE\xFF\0"
                  "1\x20\x03\0"
                  "2"s) == "1 2");
}

TEST_CASE("Blanks pasted from a web page are plain blanks") {
    const std::string blank = GENERATE("\u00A0", "\xA0", "\u2009", "\u202F", "\u3000", "\u200B ");
    CHECK(decoded("1" + blank + "2") == "1 2");
}

TEST_CASE("Files that are not plain text are refused") {
    CHECK_THROWS_WITH(decoded(""), "f: the file is empty");
    CHECK_THROWS_WITH(decoded("\xEF\xBB\xBF \r\n"), "f: the file is empty");
    CHECK_THROWS_WITH(decoded("PK\3\4\0\0 2 3 4"s), Has("binary"));
    CHECK_THROWS_WITH(decoded("%PDF-1.7\n2 3 4"), Has("binary"));
    CHECK_THROWS_WITH(decoded("{\\rtf1 2 3 4}"), Has("rich text"));
}

TEST_CASE("A user's text cannot steer the terminal") {
    CHECK(printable("a\x1B[2J\n\x7F") == "a\\x1b[2J\\x0a\\x7f");
    CHECK(printable("\x9B \u009B \u2028") == "\\x9b \\x9b \\u2028");
    CHECK(printable("Läufer") == "Läufer");
}

TEST_CASE("A quotation is shortened between characters") {
    CHECK(excerpt(std::string(23, 'a') + "ééé") == '"' + std::string(23, 'a') + "é...\"");
}

TEST_CASE("Windows-1252 punctuation reads as its UTF-8 twin does") {
    CHECK(decoded("a\x85z \x96 \x97 \x91 \x92 \x93 \x94") ==
          decoded("a\u2026z \u2013 \u2014 \u2018 \u2019 \u201C \u201D"));
    CHECK(decoded("\x96\x93") == "-\"");
}

TEST_CASE("The bytes of a DOS frame are a frame, except the middle dot and the times sign") {
    CHECK(decoded("\xDA\xC4\xC2 \xB3 1 \xBA") == "||| | 1 |");
    CHECK(decoded("\xC7\xC4\xC4\xD7\xC4\xC4") == "||||||");
    CHECK(decoded("7\xD7"
                  "8 \xB7 1") ==
          "7\u00D7"
          "8 . 1");
}

TEST_CASE("Colour codes are dropped") { CHECK(decoded("\x1B[2J\x1B[1;31m12\x1B[0m 3") == "12 3"); }
