#include "http/message.hpp"

#include <gtest/gtest.h>

namespace wits::http {
namespace {

TEST(HttpMessage, AnErrorIsJsonThatAGameCanRead) {
    const Response response = error_response(400, "bad", "\"é\"\\\n\x01\xFF", "here");
    EXPECT_EQ(response.status, 400);
    EXPECT_EQ(response.body, R"({"error":{"code":"bad","message":"\"é\"\\\n��","where":"here"}})");
}

}  // namespace
}  // namespace wits::http
