#include "editor/model/number_expression.hpp"

#include <gmock/gmock.h>

#include <cmath>

#include "cellsmith/base/error.hpp"
#include "editor/ui/number_input.hpp"

namespace cellsmith::editor {
namespace {

constexpr NumberTarget cell_count{.value = 8, .bar{1, 64}, .whole = true};
constexpr NumberTarget turning{.value = 10, .bar{-180, 180}, .unit = Unit::degrees};

std::string refusal_of(std::string_view typed, const NumberTarget& target = {}) {
  try {
    return "taken as " + std::to_string(evaluate_number(typed, target));
  } catch (const Error& error) {
    return error.what();
  }
}

TEST(NumberExpression, DoesArithmeticInTheUsualOrder) {
  const std::vector<std::pair<const char*, double>> cases{
      {"1/4", 0.25},   {"0.3*2", 0.6}, {"1+2*3", 7},  {"(1 + 2) * 3", 9}, {"8/2/2", 2},   {"5-2-1", 2},
      {"2^3^2", 512},  {"-2^2", -4},   {"2^-1", 0.5}, {"2*-3", -6},       {"+.25", 0.25}, {"5.", 5},
      {"1E-3", 0.001}, {"=1+1", 2},    {"3x2", 6},    {"2**10", 1024}};
  for (const auto& [text, value] : cases) EXPECT_DOUBLE_EQ(evaluate_number(text), value) << text;
  EXPECT_FALSE(std::signbit(evaluate_number("-0")));
  EXPECT_EQ(evaluate_number("*2", cell_count), 16);
  EXPECT_EQ(evaluate_number("/4 + 1", cell_count), 3);
}

TEST(NumberExpression, ReadsWhatIsPastedFromElsewhere) {
  EXPECT_EQ(evaluate_number(" 0,5 \r\n"), 0.5);
  EXPECT_EQ(evaluate_number("\ufeff\u22120,25\u00a0"), -0.25);
  EXPECT_EQ(evaluate_number("3 \u00d7 4 \u00f7 2 \u2013 1"), 5);
  EXPECT_EQ(evaluate_number("1\u202f024"), 1024);
  EXPECT_EQ(evaluate_number("50\u00a0%"), 0.5);
  EXPECT_EQ(evaluate_number("2,048", cell_count), 2048);
  EXPECT_EQ(evaluate_number("2,048"), 2.048);
  EXPECT_EQ(evaluate_number("8*1,125", cell_count), 9);
}

TEST(NumberExpression, APercentageIsOfWhatSuitsTheInput) {
  EXPECT_EQ(evaluate_number("50%", {.value = 0.2, .bar{0, 2}}), 0.5);
  EXPECT_EQ(evaluate_number("50%", cell_count), 4);
  EXPECT_EQ(evaluate_number("8+25%", cell_count), 10);
  EXPECT_EQ(evaluate_number("20*50%", cell_count), 10);
  EXPECT_EQ(evaluate_number("200%", {.value = 2.5, .bar{1, 64}}), 5);
  EXPECT_EQ(evaluate_number("-25%", turning), -90);
  EXPECT_EQ(evaluate_number("25%", {.value = 0, .bar{0, 4}, .unit = Unit::seconds}), 1);
}

TEST(NumberExpression, TakesOnlyTheUnitThatTheInputShows) {
  EXPECT_EQ(unit_named_in("Turns the layer, in degrees anticlockwise."), Unit::degrees);
  EXPECT_EQ(unit_named_in("Pixels across."), Unit::pixels);
  EXPECT_EQ(unit_named_in("How many pixels are lit."), Unit::none);
  EXPECT_EQ(evaluate_number("90° - 45 Deg", turning), 45);
  EXPECT_EQ(evaluate_number("512px*2", {.unit = Unit::pixels}), 1024);
  EXPECT_EQ(refusal_of("4 px", turning), "\"px\" is not the unit of this, which is °.");
  EXPECT_THAT(refusal_of("4°"), testing::HasSubstr("has no unit"));
}

TEST(NumberExpression, SaysWhyNotAndNeverGivesWhatIsNotFinite) {
  const std::vector<std::pair<std::string, const char*>> cases{{" ", "Type a number"},
                                                               {"two", "not a number"},
                                                               {"nan", "not a number"},
                                                               {"-inf", "not a number"},
                                                               {"1/0", "by zero"},
                                                               {"0/(1-1)", "by zero"},
                                                               {"1e999", "too large"},
                                                               {"1e308*10", "too large"},
                                                               {"1/9^999", "too large"},
                                                               {"(-1)^0.5", "no value"},
                                                               {"(1+2", "not closed"},
                                                               {"1+2)", "never opened"},
                                                               {"1+", "missing at the end"},
                                                               {"1+*2", "missing before"},
                                                               {"1 2", "Put + - * or /"},
                                                               {"1.2.3", "decimal point"},
                                                               {std::string(5000, '('), "too long"}};
  for (const auto& [text, reason] : cases) EXPECT_THAT(refusal_of(text), testing::HasSubstr(reason)) << text;
}

TEST(NumberInput, ShowsNumbersAsPeopleWriteThem) {
  EXPECT_EQ(ui::format_number(0.1 + 0.2), "0.3");
  EXPECT_EQ(ui::format_number(-1e-9), "0");
  EXPECT_EQ(ui::format_number(0.00025), "0.00025");
  EXPECT_EQ(ui::format_number(2147483647), "2147483647");
}

}  // namespace
}  // namespace cellsmith::editor
