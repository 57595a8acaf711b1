#pragma once

#include "editor/model/offers.hpp"
#include "editor/ui/picture_card.hpp"
#include "editor/ui/search_box.hpp"

namespace cellsmith::editor {

/// All that the gallery or Add has on offer. It is searched as one, and drawn a section at a time.
class OfferShelves {
 public:
  void add(std::vector<Offer> offers);

  /// Keeps those that match, the best first. Call it in each frame before the rest; it works only on a change.
  void find(const std::string& typed);

  struct Section {
    std::string title;
    std::string help;
    std::function<bool(const Offer&)> holds;
  };

  static Section section_of(Offer::Kind kind, std::string title, std::string help = {});

  /// How many in it match.
  size_t count(const Section& section) const;

  /// The two call it for each offer that they draw, as the last item. `taken` is by a click or by Enter.
  using Visit = std::function<void(const Offer& offer, bool marked, bool taken)>;

  /// Each draws those that match, and nothing if there are none. Cards are at least `side` wide.
  void draw_cards(const Section& section, ui::SearchBox& search_box, float side, const Visit& visit);
  void draw_lines(const Section& section, ui::SearchBox& search_box, const Visit& visit);

 private:
  struct Grid {
    float least_width;
    float gap;
    float (*height)(float width);
    void (*paint)(const Offer& offer, const ui::Picture& picture, bool marked);
  };

  void draw(const Section& section, ui::SearchBox& search_box, const Grid& grid, const Visit& visit);

  /// It is decoded when it first comes into sight.
  const ui::Picture& picture_of(size_t index);

  std::vector<Offer> offers_;
  std::vector<ui::Picture> pictures_;
  std::vector<size_t> found_;
  std::optional<std::string> typed_;  ///< What those were found by.
};

}  // namespace cellsmith::editor
