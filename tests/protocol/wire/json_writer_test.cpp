#include "wire/json_writer.hpp"

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "v1/paging.hpp"

namespace wits::wire {
namespace {

const std::vector<std::string> some_words{"one", "two", std::string(200, 'x'), "four"};

TEST(JsonWriter, IsCutAfterAWholeItemWhereverTheRoomEnds) {
    const auto written_in = [](std::size_t room) {
        JsonWriter out;
        out.cut_at(room);
        out.object([&] {
            out.key("items").objects(some_words,
                                     [&](const std::string& word) { out.key("is").texts(std::vector{word}); });
            out.key("fields").object([&] {
                for (const std::string& word : some_words) out.key(word).text(word);
            });
            out.key("cut").boolean(out.is_cut());
        });
        return out.take();
    };
    const std::string all = written_in(SIZE_MAX);
    const nlohmann::json whole = nlohmann::json::parse(all);
    for (std::size_t room = 0; room <= all.size(); ++room) {
        const std::string text = written_in(room);
        const nlohmann::json part = nlohmann::json::parse(text);
        EXPECT_LE(text.size(), room + 40);
        EXPECT_EQ(part["cut"], part["items"] != whole["items"] || part["fields"] != whole["fields"]) << text;
        for (std::size_t i = 0; i < part["items"].size(); ++i) EXPECT_EQ(part["items"][i], whole["items"][i]);
        for (const auto& field : part["fields"].items()) EXPECT_EQ(field.value(), field.key());
    }
}

TEST(Pager, GoesOnPastAnItemThatNoReplyHasRoomFor) {
    const auto page_at = [](std::size_t offset) {
        JsonWriter out;
        out.cut_at(100);
        out.object([&] {
            v1::write_page(out, "all", {offset}, some_words,
                           [&](const std::string& word) { out.key("is").text(word); });
        });
        return out.take();
    };
    EXPECT_EQ(page_at(0), R"({"all":[{"is":"one"},{"is":"two"}],"next":2})");
    EXPECT_EQ(page_at(2), R"({"all":[],"next":3})");
    EXPECT_EQ(page_at(3), R"({"all":[{"is":"four"}]})");
    EXPECT_EQ(page_at(9), R"({"all":[]})");
}

}  // namespace
}  // namespace wits::wire
