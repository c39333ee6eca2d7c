// Saved state that decodes, but holds what no world could have saved.

#include "protocol/api/served.hpp"
#include "snapshot/term_codec.hpp"

namespace wits::test {
namespace {

using Path = std::vector<std::size_t>;

Term with_part(const Term& term, std::span<const std::size_t> path, const Term& part) {
    if (path.empty()) return part;
    std::vector<Term> arguments(term.arguments().begin(), term.arguments().end());
    arguments.at(path.front()) = with_part(arguments.at(path.front()), path.subspan(1), part);
    return Term::compose(term.head(), arguments);
}

class DamagedState : public Served {
protected:
    /// Why the world is refused once `part` stands at `path` in one of its records.
    std::string refusal(const std::string& key, const Path& path, const Term& part) {
        auto all = records();
        all.at(key) = snapshot::encode_term(with_part(snapshot::decode_term(all.at(key)), path, part));
        WorldState state;
        for (const auto& [name, bytes] : all) {
            if (!bytes.empty()) snapshot::add_record(state, name, bytes);
        }
        try {
            api::WorldSession("w", packs_, {}).load(state);
            return "none";
        } catch (const wire::Refusal& refused) {
            return refused.code() + ": " + refused.what();
        }
    }

private:
    std::shared_ptr<const api::Packs> packs_ = std::make_shared<api::Packs>(
        api::Packs{{pack_from(disk::read(WITS_SOURCE_DIR "/tests/fixtures/camp/camp.yaml"))}});
};

TEST_F(DamagedState, ACountOrATimeThatWouldOverflowIsRefused) {
    step(R"j({"client": "c", "seq": 1, "world": {"Phase": "day"},
              "events": ["Event(Action-End, cy, Steal(hat), bo)"]})j");
    const std::vector<std::pair<std::string, Path>> places{{"world/slot", {0}},
                                                           {"world/slot", {2}},
                                                           {"world/client/c", {4}},
                                                           {"world/client/c", {2, 0}},
                                                           {"world/world", {1, 0}},
                                                           {"world/world", {1, 1}},
                                                           {"world/world", {1, 3}},
                                                           {"world/world", {2, 0, 2}},
                                                           {"mind/bo/place", {0}},
                                                           {"mind/bo/mind", {0, 3}},
                                                           {"mind/bo/place", {2, 0}},
                                                           {"mind/bo/episodes/0", {0, 0}},
                                                           {"mind/bo/episodes/0", {0, 1}},
                                                           {"mind/bo/feelings", {1, 1}},
                                                           {"mind/bo/feelings", {2, 0, 4}}};
    for (const auto& [key, path] : places) {
        EXPECT_EQ(refusal(key, path, Term::integer(200)), "none") << key;
        for (const std::int64_t number : {INT64_MIN, INT64_MAX}) {
            EXPECT_THAT(refusal(key, path, Term::integer(number)),
                        testing::AllOf(testing::StartsWith("damaged"), HasSubstr(std::to_string(number))))
                << key << ' ' << testing::PrintToString(path);
        }
    }
}

}  // namespace
}  // namespace wits::test
