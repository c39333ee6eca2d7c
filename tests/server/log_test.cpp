#include "log.hpp"

#include <gtest/gtest.h>

namespace wits::log {
namespace {

TEST(Log, SafeTextIsOneLineOfWholeCharacters) {
    EXPECT_EQ(safe("Zoë says {hi}"), "Zoë says {hi}");
    EXPECT_EQ(safe("a\r\n\x1B[0m\xFF\u2028"), R"(a\x0d\x0a\x1b[0m\xff\xe2\x80\xa8)");
    EXPECT_EQ(safe("ééé", 5), "éé...");
    EXPECT_EQ(safe("ééé", 6), "ééé");
}

}  // namespace
}  // namespace wits::log
