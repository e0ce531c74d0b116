// Students call their files what they like, so "Solver - Ann Kim.java" seems to have another name
// than "run - Ann Kim.txt". But the second title shows that "Ann Kim" is a whole name, and the rest
// of the class shows where in a title such names stand.

#include "knights_tour/grader/stamps.hpp"

#include <array>
#include <optional>
#include <set>
#include <string_view>
#include <vector>

namespace knights_tour {
namespace {

/// Two titles may be worded alike by chance, but three show a rule of the class.
constexpr std::size_t fewest_shown_stamps = 3;

/// Several students may have one surname, as in "Kim_run.txt" and "Kim_Ben_run.txt".
constexpr std::size_t fewest_words_in_full_name = 2;

enum class StampPlace { behind_last, before_first };

struct StampForm {
    StampPlace place;
    std::string_view separator;
};

/// The first form that fits the class is taken.
constexpr std::array stamp_forms{StampForm{StampPlace::behind_last, " - "},   // "run - Ann Kim"
                                 StampForm{StampPlace::before_first, " - "},  // "Ann Kim - run"
                                 StampForm{StampPlace::before_first, "_"}};   // "Ann Kim_run"

struct CutTitle {
    std::string stamp;
    std::optional<std::string> rest;  ///< A title without the separator is all stamp.
};

CutTitle cut_by(StampForm form, const std::string& title) {
    const bool is_behind = form.place == StampPlace::behind_last;
    const std::size_t at = is_behind ? title.rfind(form.separator) : title.find(form.separator);
    if (at == std::string::npos) return {title, std::nullopt};
    const std::string front = title.substr(0, at);
    const std::string back = title.substr(at + form.separator.size());
    return is_behind ? CutTitle{back, front} : CutTitle{front, back};
}

/// "run - Ann Kim" shows its stamp, because no other part of the title can be the student's name.
/// So does "CS101 run - Ann Kim", once the course's words are left out. A title is tried both ways,
/// since in a small class one student's many files can make their name look like the course's.
bool shows_stamp(const CutTitle& title, const WordList& course) {
    if (!title.rest || title.stamp.find(' ') == std::string::npos) return false;
    const auto shows_it_without = [&title](const WordList& besides) {
        return name_in(title.stamp, besides).words.size() >= fewest_words_in_full_name &&
               person_in(*title.rest, besides).empty();
    };
    return shows_it_without({}) || shows_it_without(course);
}

/// The files that have one stamp, however they spell it.
struct Stamp {
    std::vector<const Student*> files;
    std::optional<std::string> shown;  ///< This is its spelling in a title that shows it.
};

using Stamps = std::map<std::string, Stamp>;

Stamps stamps_in(StampForm form, const HandIns& hand_ins, const WordList& course) {
    Stamps stamps;
    for (const Student* hand_in : hand_ins) {
        if (hand_in->kind != HandInKind::file) continue;
        const CutTitle title = cut_by(form, hand_in->title());
        const std::string person = person_in(title.stamp);
        Stamp& stamp = stamps[person.empty() ? title.stamp : person];
        stamp.files.push_back(hand_in);
        if (!stamp.shown && shows_stamp(title, course)) stamp.shown = title.stamp;
    }
    return stamps;
}

bool are_mostly_shown(const Stamps& stamps) {
    std::size_t shown = 0;
    for (const auto& [key, stamp] : stamps) shown += stamp.shown ? 1U : 0U;
    return shown >= fewest_shown_stamps && 2 * shown > stamps.size();
}

/// A work is a run, even one that cannot be made out, or else a document or a picture.
bool is_work(const Student& loose) {
    const CheckedFile& file = loose.files.front();
    return file.content == Content::runs || is_document(file) || is_picture(file);
}

/// Ann may have sent "Ben Lee run - Ann Kim.txt" for a friend, beside her own "run - Ann Kim.txt".
bool has_works_of_several_names(const Stamp& stamp, const WordList& course) {
    std::set<std::string> persons;
    for (const Student* file : stamp.files) {
        if (is_work(*file)) persons.insert(person_in(file->title(), course));
    }
    return persons.size() > 1;
}

/// A stamp is read as any title is, unless all its words were taken for the course's.
std::string owner_of(const std::string& stamp, const WordList& course) {
    const std::string person = person_in(stamp, course);
    return person.empty() ? person_in(stamp) : person;
}

Persons persons_of(const Stamps& stamps, const WordList& course) {
    Persons persons;
    for (const auto& [key, stamp] : stamps) {
        if (!stamp.shown) continue;
        const std::string owner = owner_of(*stamp.shown, course);
        const bool are_works_apart = has_works_of_several_names(stamp, course);
        for (const Student* file : stamp.files) {
            if (!are_works_apart || !is_work(*file)) persons.emplace(file, owner);
        }
    }
    return persons;
}

}  // namespace

Persons persons_by_stamp(const HandIns& hand_ins, const WordList& course) {
    for (const StampForm form : stamp_forms) {
        const Stamps stamps = stamps_in(form, hand_ins, course);
        if (are_mostly_shown(stamps)) return persons_of(stamps, course);
    }
    return {};
}

}  // namespace knights_tour
