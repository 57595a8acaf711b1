#pragma once

#include <map>

#include "glsl/import/provided_functions.hpp"
#include "glsl/import/user_source.hpp"
#include "glsl/text/token_edits.hpp"

namespace cellsmith {

/// What an import's variable is called in the program.
std::string imported_name(int number, std::string_view name);

/// The names that the user wrote, by those that stand for them.
using OwnNames = std::map<std::string, std::string, std::less<>>;

/// Chooses which names of a user's file must change, so that none meets one of Cellsmith's or one that any version of
/// GLSL has taken, and which calls still mean a built-in function.
class Renaming {
 public:
  struct Options {
    int number = 0;
    const Names& taken;         ///< By the rest of the program.
    bool upside_down = false;   ///< The shader counts its rows the other way from the program.
    bool hides_inputs = false;  ///< No uniform is to keep its name.
  };

  Renaming(const UserSource& source, const Syntax& syntax, const Options& options);

  std::string own(std::string_view name) const;

  /// Changes the names in the file's own text.
  void rename(TokenEdits& edits) const;

  /// The same for code that is to stand after it.
  std::string renamed(const std::string& code) const;

  /// What must be defined before the file, a function to a line.
  std::vector<std::string> definitions() const;

  OwnNames own_names() const;

 private:
  void note_declarations(const Options& options);
  bool is_flipped(std::string_view function) const;
  bool calls_built_in(Code code, size_t at, bool in_file) const;
  std::string word_at(Code code, size_t at, bool in_file) const;

  const Syntax& syntax_;
  int number_;
  int version_;
  bool upside_down_;
  Names renamed_;
  Names structures_;
  std::multimap<std::string_view, const Function*> overloads_;  ///< The file's own, of built-in names.
  std::set<const Token*> members_;                              ///< Where each is declared.
  std::set<const Token*> constant_;                             ///< Those in the declaration of a constant.
};

}  // namespace cellsmith
