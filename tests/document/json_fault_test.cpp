#include <gmock/gmock.h>

#include "support/documents.hpp"

namespace cellsmith::test {
namespace {

using namespace std::string_literals;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

std::string fault_of(const std::string& text) {
  const std::string message = error_of([&] { parse_document(text, "a", catalog()); });
  const std::string opening = "a: it is not JSON: ";
  return message.starts_with(opening) ? message.substr(opening.size()) : "(another error) " + message;
}

/// Each is a text, and part of its message. Only a fault of commas may speak of them.
void expect_faults(const std::vector<std::pair<std::string, std::string>>& cases) {
  for (const auto& [text, cause] : cases) {
    EXPECT_THAT(fault_of(text), HasSubstr(cause)) << text;
    EXPECT_EQ(fault_of(text).find("comma") == std::string::npos, cause.find("comma") == std::string::npos) << text;
  }
}

/// ASCII with `before` and `after` zero bytes round each letter.
std::string widened(std::string_view text, size_t before, size_t after) {
  std::string wide;
  for (const char letter : text) wide += std::string(before, '\0') + letter + std::string(after, '\0');
  return wide;
}

TEST(JsonFault, NamesTheEncoding) {
  const std::string text = text_with("");
  expect_faults({{"\xFF\xFE" + widened(text, 0, 1), "it is UTF-16 text; save it as UTF-8"},
                 {"\xFE\xFF" + widened(text, 1, 0), "it is UTF-16"},
                 {widened(text, 0, 1), "it is UTF-16"},
                 {widened(text, 1, 0), "it is UTF-16"},
                 {widened("// Mine\n" + text, 0, 1), "UTF-16"},
                 {"\xFF\xFE\0\0"s + widened(text, 0, 3), "it is UTF-32"},
                 {"{\"name\": \"caf\xE9\"}", "line 1, column 10: this is not UTF-8"},
                 {"{\x93name\x94: 1}", "this is not UTF-8"}});
}

TEST(JsonFault, NamesAnotherKindOfFile) {
  expect_faults({{"#version 330\nout vec4 c;", "looks like a GLSL shader; to open it as one, end its name in .frag"},
                 {"// By me\nvoid mainImage(out vec4 c, vec2 p) {}", "looks like a GLSL shader"},
                 {"Noise mine_noise(vec2 p, Grid grid) {}", "looks like a GLSL shader"},
                 {"\xFF\xD8\xFF\xE0\0\x10JFIF"s, "it is an image"},
                 {"PK\3\4\0\0"s, "it is a binary file"},
                 {"{\\rtf1\\ansi", "rich text"},
                 {"<!DOCTYPE html><script>void main() {}</script>", "it is a web page"},
                 {"version https://git-lfs.github.com/spec/v1\n", "Git LFS pointer"},
                 {"// Nothing yet.\n", "nothing but comments"},
                 {"cellsmith: 1\nlayers: []", R"(it starts with "cellsmith", where "{" should be)"}});
  EXPECT_THAT(fault_of(R"({"description": "void main",})"), Not(HasSubstr("shader")));
}

TEST(JsonFault, NamesWhatAWordProcessorOrAPasteDid) {
  expect_faults({{"{“cellsmith”: 1}", "line 1, column 2: there is a curly quote"},
                 {R"({"name": “a b”})", "curly quote"},
                 {R"({"name”: 1, "seed": 2})", "curly quote"},
                 {"{\"name\": \"a”\n}", "curly quote"},
                 {"{\u00A0\"seed\": 1}", "non-breaking"},
                 {"{\"seed\":\uFEFF1}", "invisible space"},
                 {R"({"seed": −1})", "typographic dash"},
                 {"```json\n{}\n```", "Markdown fence"},
                 {"{\n<<<<<<< HEAD\n", "line 2, column 1: there is a merge conflict"},
                 {"{\"seed\": 1,\0\0\0"s, "zero byte"}});
}

TEST(JsonFault, NamesAHabitFromAnotherLanguage) {
  expect_faults({{"{'seed': 1}", "double quotes, not single"},
                 {"{seed: 1}", R"(the key "seed" needs its double quotes)"},
                 {R"({"tile": True})", R"("True" is not a value)"},
                 {R"({"tile": tru })", R"("tru" is not a value)"},
                 {R"({"stops": [[0, #fff]]})", R"("#fff" is not a value; a text takes double quotes)"},
                 {"{\n# Mine\n}", "a comment starts with //"},
                 {R"({"seed" = 1})", R"(expected a colon after the key, but found "=")"},
                 {R"({"source": "C:\Users\me.frag"})", "backslash that starts no escape"},
                 {"{\"name\": \"a\tb\"}", "holds a tab"},
                 {R"({"name": "a "b" c"})", "needs a backslash"}});
  for (const char* number : {".5", "1.", "010", "+1", "0x10", "0.5f", "1e999"})
    expect_faults(
        {{fmt::format(R"({{"loop": {}}})", number), fmt::format("column 10: \"{}\" is not a number", number)}});
}

TEST(JsonFault, SpeaksOfCommasWhereTheyAreTheFault) {
  expect_faults({{"{\n\"cellsmith\": 1,\n}", "line 3, column 1: there is a comma before this closing bracket"},
                 {"{\"layers\": [1, // The last.\n]}", "there is a comma before"},
                 {"{\"name\": \"“a”\"\n \"seed\": 1}", "line 2, column 2: a comma is missing"},
                 {R"({"layers": [{} {}]})", "column 16: a comma is missing"},
                 {R"({"size": [1 2]})", "column 13: a comma is missing"},
                 {R"({"seed": 1; "loop": 2})", "semicolon; JSON has commas"}});
}

TEST(JsonFault, NamesTheBracketThatIsMissing) {
  expect_faults({{R"({"layers": [{})", R"(it ends early, with no closing "]")"},
                 {R"({"seed": 1)", R"(it ends early, with no closing "}")"},
                 {R"({"name": "a)", "it ends early, inside a text"},
                 {"{\"name\": \"a\n}", "no closing quote on its line"},
                 {R"({"layers": [{}})", R"(expected "]" before this "}")"},
                 {R"({"seed": })", R"(expected a value, but found "}")"},
                 {"{} }", "follows the end"},
                 {"{ /* Mine", "never closed"}});
}

TEST(JsonFault, CountsColumnsInLettersAndWithoutTheByteOrderMark) {
  EXPECT_THAT(fault_of("\xEF\xBB\xBF{\"石é\": 1,}"), StartsWith("line 1, column 10: there is a comma"));
}

TEST(JsonFault, HasAPlaceForEveryCutOfADocument) {
  const std::string text = text_with(R"({"name": "a\"é", "source": "flat", /* b */ "offset": [-0.5, 1e-3]})");
  for (size_t kept = 1; kept < text.size(); ++kept)
    EXPECT_THAT(fault_of(text.substr(0, kept)), StartsWith("line 1, column ")) << kept;
}

}  // namespace
}  // namespace cellsmith::test
