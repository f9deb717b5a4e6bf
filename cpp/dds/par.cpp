// Par in each of DDS's forms. All are made from the binary one.
#include "core/par.hpp"

#include <algorithm>
#include <span>

#include "dds/positions.hpp"

namespace overtrick::dds {
namespace {

using std::to_string;

constexpr std::array kDeclarers = {"N", "E", "S", "W", "NS", "EW"};
constexpr std::array kSides = {"NS", "EW"};
constexpr std::string_view kDenominations = "NSHDC";
constexpr std::array<scoring::Vulnerability, 4> kVulnerabilities = {0, 3, 1, 2};
constexpr std::size_t kLongestText = sizeof parTextResults::parText[0];

// DDS has no code for these faults, and answers at random.
void require_within(int number, std::size_t limit) {
  require(number >= 0 && static_cast<std::size_t>(number) < limit, RETURN_UNKNOWN_FAULT);
}

scoring::Table table_of(const ddTableResults& results) {
  scoring::Table table;
  for (Strain strain = 0; strain < kStrains; ++strain) {
    for (Seat seat = 0; seat < kSeats; ++seat) {
      const int tricks = results.resTable[mirrored(strain)][seat];
      require_within(tricks, kRanks + 1);
      table[strain][seat] = static_cast<std::int8_t>(tricks);
    }
  }
  return table;
}

// Contracts run from no trumps down to clubs. A deal that is passed out has one, of zeros.
parResultsMaster dealers_par(const ddTableResults& table, Seat dealer, int vulnerable,
                             scoring::Turns turns = scoring::Turns::kBySeat) {
  require_within(dealer, kSeats);
  require_within(vulnerable, kVulnerabilities.size());
  auto [score, contracts] = scoring::par(table_of(table), dealer, kVulnerabilities[vulnerable], turns);
  std::ranges::sort(contracts, std::greater{}, [](const auto& found) { return found.contract.strain; });
  parResultsMaster par{score, std::max<int>(contracts.size(), 1), {}};
  std::ranges::transform(contracts, par.contracts, [](const scoring::ParContract& found) {
    const int over = found.tricks - found.contract.tricks_needed();
    const int seats = std::countr_zero(found.declarers) + (std::has_single_bit(found.declarers) ? 0 : kSeats);
    return contractType{std::max(-over, 0), std::max(over, 0), found.contract.level,
                        kNotrump - found.contract.strain, seats};
  });
  return par;
}

parResultsMaster sides_par(const ddTableResults& table, int side, int vulnerable) {
  parResultsMaster par = dealers_par(table, side, vulnerable, scoring::Turns::kBySide);
  if (side == 1) par.score = -par.score;
  return par;
}

std::span<const contractType> contracts_of(const parResultsMaster& par) {
  require_within(par.number, std::size(par.contracts) + 1);
  const std::span contracts(par.contracts, par.number);
  for (const contractType& contract : contracts) {
    require_within(contract.denom, kDenominations.size());
    require_within(contract.seats, kDeclarers.size());
  }
  return contracts;
}

template <class... Parts>
std::string joined(const Parts&... parts) {
  std::string text;
  return ((text += parts), ...);
}

std::string bid_text(const contractType& contract) {
  return joined(to_string(contract.level), kDenominations[contract.denom]);
}

std::string outcome_text(const contractType& contract) {
  if (contract.underTricks > 0) return to_string(-contract.underTricks);
  return contract.overTricks > 0 ? joined('+', to_string(contract.overTricks)) : "";
}

// "4S*-EW-1"
parResultsDealer listed(const parResultsMaster& par) {
  parResultsDealer list{par.number, par.score, {}};
  for (int at = 0; const contractType& contract : contracts_of(par)) {
    const char* const joint = contract.underTricks ? "*-" : "-";
    write_text(joined(bid_text(contract), joint, kDeclarers[contract.seats], outcome_text(contract)),
               list.contracts[at++]);
  }
  return list;
}

// Sacrifices run up from clubs, and other contracts down from the highest bid that makes.
parResultsDealer dealers_list(parResultsMaster par) {
  if (par.score == 0) return {1, 0, {"pass"}};
  const auto precedence = [](const contractType& of) {
    return of.underTricks ? of.denom : kStrains * (of.level + of.overTricks) - of.denom;
  };
  std::ranges::stable_sort(std::span(par.contracts, par.number), std::greater{}, precedence);
  return listed(par);
}

// "NS 345N,N 4H", with every level at which the contract earns the score.
std::string levels_text(const parResultsMaster& par) {
  if (par.score == 0) return "";
  std::string text;
  for (const contractType& contract : contracts_of(par)) {
    text += joined(text.empty() ? "" : ",", kDeclarers[contract.seats], ' ');
    for (int over = 0; over <= contract.overTricks; ++over) text += to_string(contract.level + over);
    text += joined(kDenominations[contract.denom], contract.underTricks ? "x" : "");
  }
  return text;
}

// "Par 500: EW 4Sx-3 EW 5Cx-3"
std::string sentence(const parResultsMaster& par, std::string_view notrump_ending) {
  std::string text;
  for (const contractType& contract : contracts_of(par)) {
    text += joined(text.empty() ? "" : " ", kDeclarers[contract.seats], ' ', bid_text(contract),
                   contract.denom == 0 ? notrump_ending : "", contract.underTricks > 0 ? "x" : "",
                   outcome_text(contract));
  }
  return joined("Par ", to_string(par.score), ": ", text);
}

parTextResults sides_sentences(const parResultsMaster& first, const parResultsMaster& second) {
  if (first.score == 0) return {{"Par 0", ""}, false};
  const auto fields = [](const contractType& of) {
    return std::array{of.underTricks, of.overTricks, of.level, of.denom, of.seats};
  };
  parTextResults texts{};
  write_text(sentence(first, "T"), texts.parText[0]);
  write_text(sentence(second, "T"), texts.parText[1]);
  texts.equal = std::int64_t{first.score} + second.score == 0 &&
                std::ranges::equal(contracts_of(first), contracts_of(second), {}, fields, fields);
  return texts;
}

}  // namespace
}  // namespace overtrick::dds

using namespace overtrick::dds;

int STDCALL DealerParBin(ddTableResults* table, parResultsMaster* par, int dealer, int vulnerable) {
  return guarded([&] { pointee(par) = dealers_par(pointee(table), dealer, vulnerable); });
}

int STDCALL DealerPar(ddTableResults* table, parResultsDealer* par, int dealer, int vulnerable) {
  return guarded([&] { pointee(par) = dealers_list(dealers_par(pointee(table), dealer, vulnerable)); });
}

int STDCALL SidesParBin(ddTableResults* table, parResultsMaster sides[2], int vulnerable) {
  return guarded([&] {
    for (const int side : {0, 1}) (&pointee(sides))[side] = sides_par(pointee(table), side, vulnerable);
  });
}

int STDCALL SidesPar(ddTableResults* table, parResultsDealer sides[2], int vulnerable) {
  return guarded([&] {
    for (const int side : {0, 1})
      (&pointee(sides))[side] = listed(sides_par(pointee(table), side, vulnerable));
  });
}

int STDCALL Par(ddTableResults* table, parResults* par, int vulnerable) {
  return guarded([&] {
    for (const int side : {0, 1}) {
      const parResultsMaster found = sides_par(pointee(table), side, vulnerable);
      write_text(joined(kSides[side], ' ', to_string(found.score)), pointee(par).parScore[side]);
      write_text(joined(kSides[side], ':', levels_text(found)), par->parContractsString[side]);
    }
  });
}

int STDCALL ConvertToDealerTextFormat(parResultsMaster* par, char* text) {
  return guarded([&] { write_text(sentence(pointee(par), ""), text, kLongestText); });
}

int STDCALL ConvertToSidesTextFormat(parResultsMaster* sides, parTextResults* texts) {
  return guarded([&] { pointee(texts) = sides_sentences(pointee(sides), (&pointee(sides))[1]); });
}
