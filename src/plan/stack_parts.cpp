#include "plan/stack_parts.hpp"

#include <algorithm>

#include "cellsmith/document/limits.hpp"
#include "document/reads.hpp"
#include "plan/plan.hpp"

namespace cellsmith {
namespace {

/// The longest that a program may be, in the units of `length_of`, unless it is a single step. llvmpipe compiles this
/// much in about a second, and twice as much in five. Its numbers fit well within the 16 KiB that OpenGL promises.
constexpr int longest_program = 140;

int length_of(const Tone& tone, const Catalog& catalog) {
  int length = 1;
  for (const ToneStep& step : tone) {
    ++length;
    for (const Parameter& parameter : catalog.tone(step.type).parameters)
      length += std::holds_alternative<Curve>(parameter.initial) ? static_cast<int>(limits::curve_points) : 1;
  }
  return length;
}

int length_of(const Step& step, const Catalog& catalog) {
  if (const auto* closing = std::get_if<CloseStep>(&step.action)) return 2 + static_cast<int>(closing->maps.size());
  const auto* writing = std::get_if<WriteStep>(&step.action);
  if (writing == nullptr) return 1;
  const Write& write = writing->write;
  const int stops = write.gradient ? static_cast<int>(write.gradient->stops.size()) : 0;
  return (copies_color(write) ? 3 : 1) * (1 + length_of(write.tone, catalog)) + stops;
}

/// A rough measure of its code, and no less than the vectors that its numbers take.
int length_of(const StackPass& stack, const Catalog& catalog) {
  int length = 0;
  for (const LayerInput& layer : stack.layers) length += layer.shaping ? length_of(layer.shaping->tone, catalog) : 0;
  for (const std::vector<Step>& run : stack.runs) {
    for (const Step& step : run) length += length_of(step, catalog);
  }
  return length;
}

class Cutter {
 public:
  Cutter(const Stack& whole, const Catalog& catalog) : whole_(whole), catalog_(catalog) {}

  std::vector<Stack> cut() {
    add_runs(0, whole_.work.runs.size());
    parts_.back().work.maps = whole_.work.maps;
    return std::move(parts_);
  }

 private:
  void add_runs(size_t from, size_t to) {
    for (size_t run = from; run < to; ++run) {
      const size_t first = run;
      const std::span<const Step> steps = whole_.work.runs[first];
      const bool opens = std::holds_alternative<OpenStep>(steps.back().action);
      if (opens)
        run = std::find(whole_.writers.begin() + static_cast<std::ptrdiff_t>(first) + 1, whole_.writers.end(),
                        whole_.writers[first]) -
              whole_.writers.begin();
      if (extend(with_runs(parts_.back(), first, run))) continue;
      if (Stack alone = with_runs({}, first, run); fits(alone)) {
        begin_part();
        parts_.back() = std::move(alone);
      } else if (opens) {
        add_steps(first, steps.first(steps.size() - 1));
        add_cut_group(first, run);
      } else {
        begin_part();
        add_steps(first, steps);
      }
    }
  }

  /// It opens at the start of one part and closes at the start of another, which reads what it was opened on.
  void add_cut_group(size_t open, size_t close) {
    begin_part();
    const std::optional<size_t> aside = parts_.size() > 1 ? std::optional(parts_.size() - 2) : std::nullopt;
    add_steps(open, std::span(whole_.work.runs[open]).last(1));
    add_runs(open + 1, close);
    begin_part();
    parts_.back().aside = aside;
    add_steps(close, whole_.work.runs[close]);
  }

  void add_steps(size_t run, std::span<const Step> steps) {
    for (const Step& step : steps) {
      if (extend(with(parts_.back(), run, {&step, 1}))) continue;
      begin_part();
      parts_.back() = with({}, run, {&step, 1});
    }
  }

  void begin_part() {
    if (!parts_.back().writers.empty()) parts_.emplace_back();
  }

  /// Beside the surfaces that it takes over.
  bool fits(const Stack& part) const {
    return part.read.size() + most_targets * (part.aside ? 2 : 1) <= most_samplers &&
           length_of(part.work, catalog_) <= longest_program;
  }

  /// Makes it the last part, if it fits.
  bool extend(Stack longer) {
    if (!fits(longer)) return false;
    parts_.back() = std::move(longer);
    return true;
  }

  Stack with_runs(Stack part, size_t first, size_t last) const {
    for (size_t run = first; run <= last; ++run) part = with(std::move(part), run, whole_.work.runs[run]);
    return part;
  }

  Stack with(Stack part, size_t run, std::span<const Step> steps) const {
    if (part.writers.empty() || part.writers.back() != whole_.writers[run]) {
      part.writers.push_back(whole_.writers[run]);
      part.work.runs.emplace_back();
    }
    for (Step step : steps) {
      if (step.layer) {
        LayerInput input = whole_.work.layers[*step.layer];
        if (input.shaping && !input.shaping->tone.empty()) input.shaping.reset();
        step.layer = part.slot_of(whole_.read[*step.layer], input);
      }
      part.work.runs.back().push_back(std::move(step));
    }
    return part;
  }

  const Stack& whole_;
  const Catalog& catalog_;
  std::vector<Stack> parts_ = std::vector<Stack>(1);
};

}  // namespace

std::vector<Stack> parts_of(Stack stack, const Catalog& catalog) {
  if (stack.read.size() <= most_samplers && length_of(stack.work, catalog) <= longest_program)
    return {std::move(stack)};
  return Cutter(stack, catalog).cut();
}

}  // namespace cellsmith
