#include "host/catalog.hpp"

#include <gmock/gmock.h>

#include <string>
#include <vector>

#include "scratch.hpp"

namespace wits {
namespace {

TEST(Catalog, AnEditToAnyFileOfALargePackIsLoadedAtTheSecondPoll) {
#ifndef __linux__
    GTEST_SKIP() << "only Linux is asked for notice of changes";
#endif
    const test::ScratchFolder folder;
    folder.write("pack.yaml", "characters: {a: {}}");
    for (int i = 0; i < 500; ++i) disk::create(folder / ("lines/" + std::to_string(i) + ".yaml"), "{}");
    host::Catalog catalog(std::vector{folder.path()}, false);
    const auto revision_after_two_polls = [&] {
        catalog.poll();
        catalog.poll();
        return catalog.standings().front().revision;
    };
    EXPECT_EQ(revision_after_two_polls(), 1);
    folder.write("lines/notes.txt", "");
    EXPECT_EQ(revision_after_two_polls(), 1);
    folder.write("pack.yaml", "characters: {a: {}, b: {}}");
    EXPECT_EQ(revision_after_two_polls(), 2);
    EXPECT_EQ(revision_after_two_polls(), 2);
    disk::create(folder / "lines/more/c.yaml", "characters: {c: {}}");
    EXPECT_EQ(revision_after_two_polls(), 3);
    EXPECT_EQ(catalog.standings().front().pack->characters.size(), 3U);
}

}  // namespace
}  // namespace wits
