#include "knights_tour/output/picture.hpp"

#include <algorithm>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "knights_tour/input/words.hpp"

namespace knights_tour {
namespace {

constexpr int largest_area_with_numbers = 900;
constexpr int margin = 36;
constexpr int key_entry_width = 112;
constexpr int key_line_height = 26;

/// Without numbers, the path shows its order in this many shades.
constexpr int shades = 16;

/// From black to a grey that still stands out from the squares.
std::string grey_of(int shade) {
    constexpr int lightest = 0xC3;
    const int level = lightest * shade / (shades - 1);
    const std::string_view hex = "0123456789abcdef";
    const std::string part{hex[static_cast<std::size_t>(level / 16)],
                           hex[static_cast<std::size_t>(level % 16)]};
    return '#' + part + part + part;
}

struct Point {
    int x = 0;
    int y = 0;
};

class Picture {
public:
    Picture(std::ostream& out, const Tour& tour)
        : out_(out),
          tour_(tour),
          size_(tour.size()),
          numbers_(move_order(tour)),
          has_numbers_(size_.area() <= largest_area_with_numbers),
          cell_(has_numbers_ ? 44 : 2 * std::clamp(450 / std::max(size_.rows, size_.cols), 4, 12)) {
    }

    void print(const Notation& notation) {
        open_page();
        draw_board();
        draw_labels(notation);
        draw_path();
        draw_squares();
        draw_key();
        if (!has_numbers_) draw_key_to_shades();
        out_ << "</svg>\n";
    }

private:
    /// Prints a line, with each '$' replaced by the next value.
    template <typename... Values>
    void line(std::string_view pattern, const Values&... values) {
        ((out_ << take_until('$', pattern) << values), ...);
        out_ << pattern << '\n';
    }

    [[nodiscard]] Point centre_of(Square square) const {
        return {margin + square.col * cell_ + cell_ / 2, margin + square.row * cell_ + cell_ / 2};
    }

    void open_page() {
        const int key_entries = tour_.is_closed() || !tour_.is_full() || !has_numbers_ ? 3 : 2;
        const int width = std::max(size_.cols * cell_, key_entries * key_entry_width) + 2 * margin;
        const int height =
            size_.rows * cell_ + 2 * margin + 8 + (has_numbers_ ? 0 : key_line_height);
        line(R"(<svg xmlns="http://www.w3.org/2000/svg" width="$" height="$" viewBox="0 0 $ $")",
             width, height, width, height);
        line(R"( role="img" font-family="sans-serif" font-size="13" text-anchor="middle">)");
        line("<title>A knight visits $ of the $ squares of a board of $</title>", tour_.length(),
             size_.area(), to_string(size_));
        line(R"(<rect width="$" height="$" fill="#fff"/>)", width, height);
    }

    void draw_board() {
        // The bottom left square is dark, as in chess.
        const int bottom = margin + size_.rows * cell_;
        line(R"(<pattern id="chequer" x="$" y="$" width="$" height="$")", margin, bottom, 2 * cell_,
             2 * cell_);
        line(R"( patternUnits="userSpaceOnUse"><path d="M$ 0h$v$H0v$h$z" fill="$"/></pattern>)",
             cell_, cell_, cell_, cell_, cell_, has_numbers_ ? "#ddd" : "#f0f0f0");
        line(R"svg(<rect x="$" y="$" width="$" height="$" fill="url(#chequer)" stroke="#000"/>)svg",
             margin, margin, size_.cols * cell_, size_.rows * cell_);
    }

    void draw_labels(const Notation& notation) {
        const int step = cell_ >= 24 ? 1 : 5;
        for (int col = 0; col < size_.cols; col += step) {
            draw_text({centre_of({0, col}).x, margin - 14}, notation.col_label(col));
        }
        for (int row = 0; row < size_.rows; row += step) {
            draw_text({margin / 2, centre_of({row, 0}).y}, notation.row_label(row));
        }
    }

    void draw_path() {
        const std::string width = has_numbers_ ? "1.6" : std::to_string((cell_ + 2) / 5);
        line(
            R"(<polyline fill="none" stroke="$" stroke-width="$" stroke-linejoin="round" points=")",
            has_numbers_ ? "#333" : grey_of(shades - 1), width);
        tour_.for_each_visit([&](Square square) {
            const Point point = centre_of(square);
            line("$,$", point.x, point.y);
        });
        line(R"("/>)");
        if (!has_numbers_) shade_path(width);
        if (tour_.is_closed()) draw_closing_move(centre_of(tour_.end()), centre_of(tour_.start()));
    }

    /// The path is drawn in its last shade; this goes over the earlier parts.
    void shade_path(const std::string& width) {
        const std::vector<Move>& moves = tour_.moves();
        Square square = tour_.start();
        std::size_t made = 0;
        for (int shade = 0; shade + 1 < shades; ++shade) {
            const Point first = centre_of(square);
            line(
                R"(<path class="shade" fill="none" stroke="$" stroke-width="$" stroke-linejoin="round" d="M$ $)",
                grey_of(shade), width, first.x, first.y);
            for (; made < moves.size() * static_cast<std::size_t>(shade + 1) / shades; ++made) {
                const Square way = Square{} + moves[made];
                line("l$ $", way.col * cell_, way.row * cell_);
                square = square + moves[made];
            }
            line(R"("/>)");
        }
    }

    void draw_squares() {
        for_each_square(size_, [&](Square square) {
            const Point point = centre_of(square);
            if (numbers_[square] == 0) {
                draw_cross(point, cell_ * 3 / 8);
            } else if (has_numbers_ && square != tour_.start() && square != tour_.end()) {
                line(R"(<circle cx="$" cy="$" r="13" fill="#fff" stroke="#333"/>)", point.x,
                     point.y);
                draw_text(point, std::to_string(numbers_[square]));
            }
        });
        const int radius = has_numbers_ ? 16 : 6;
        draw_end(centre_of(tour_.end()), radius - 1);
        draw_start(centre_of(tour_.start()), radius);
        if (!has_numbers_) return;
        for (const Square square : {tour_.start(), tour_.end()}) {
            draw_text(centre_of(square), std::to_string(numbers_[square]), R"( fill="#fff")");
        }
    }

    void draw_key() {
        const int y = margin + size_.rows * cell_ + 22;
        const auto entry = [&](int place, const char* words) {
            const int x = margin + 8 + place * key_entry_width;
            draw_text({x + 16, y}, words, R"( text-anchor="start")");
            return Point{x, y};
        };
        draw_start(entry(0, "start"), 8);
        draw_end(entry(1, "end"), 7);
        if (!tour_.is_full()) draw_cross(entry(2, "not visited"), 6);
        if (tour_.is_closed()) {
            const Point point = entry(2, "closing move");
            draw_closing_move({point.x - 20, y}, {point.x + 10, y});
        }
    }

    void draw_key_to_shades() {
        constexpr int step = 10;
        const Point left{margin + 56, margin + size_.rows * cell_ + 22 + key_line_height};
        draw_text({margin, left.y}, "move 1", R"( text-anchor="start")");
        for (int shade = 0; shade < shades; ++shade) {
            line(R"(<rect class="shade" x="$" y="$" width="$" height="12" fill="$"/>)",
                 left.x + shade * step, left.y - 6, step, grey_of(shade));
        }
        draw_text({left.x + shades * step + 8, left.y}, "move " + std::to_string(tour_.length()),
                  R"( text-anchor="start")");
    }

    void draw_text(Point at, const std::string& text, const char* attributes = "") {
        const char* size = text.size() == 3 && is_digit(text[0]) ? R"( font-size="11")" : "";
        line(R"(<text x="$" y="$"$$>$</text>)", at.x, at.y + 4, size, attributes, text);
    }

    void draw_start(Point at, int radius) {
        line(R"(<circle class="start" cx="$" cy="$" r="$" stroke="#fff"/>)", at.x, at.y, radius);
    }

    void draw_end(Point at, int radius) {
        line(R"(<rect class="end" x="$" y="$" width="$" height="$" stroke="#fff"/>)", at.x - radius,
             at.y - radius, 2 * radius, 2 * radius);
    }

    void draw_cross(Point at, int radius) {
        const int side = 2 * radius;
        line(R"(<path class="missed" d="M$ $l$ $m-$ 0l$ -$" stroke="#000" stroke-width="2.5"/>)",
             at.x - radius, at.y - radius, side, side, side, side, side);
    }

    void draw_closing_move(Point from, Point to) {
        line(
            R"(<path class="closing" d="M$ $L$ $" stroke="#000" stroke-width="4" stroke-dasharray="6 4"/>)",
            from.x, from.y, to.x, to.y);
    }

    std::ostream& out_;
    const Tour& tour_;
    Size size_;
    NumberGrid numbers_;
    bool has_numbers_;
    int cell_;
};

}  // namespace

void print_picture(std::ostream& out, const Tour& tour, const Notation& notation) {
    Picture(out, tour).print(notation);
}

}  // namespace knights_tour
