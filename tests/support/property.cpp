#include "support/property.hpp"

#include <rapidcheck.h>
#include <rapidcheck/detail/TestListenerAdapter.h>

#include <iostream>

namespace mazestack::test {

int pick(int low, int high) {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(low, high + 1));
}

bool chance(int percent) {
    return pick(0, 99) >= 100 - percent;
}

void require(bool condition, const std::string& what, std::source_location where) {
    if (!condition) {
        RC_FAIL(std::string(where.file_name()) + ":" + std::to_string(where.line()) + ": " + what);
    }
}

bool holds(int cases, const std::function<void()>& property) {
    rc::detail::TestParams parameters;
    parameters.seed = 201187;
    parameters.maxSuccess = cases;
    rc::detail::TestListenerAdapter quiet;
    const auto result =
        rc::detail::checkTestable([&] { property(); }, rc::detail::TestMetadata{}, parameters,
                                  quiet, std::unordered_map<std::string, rc::detail::Reproduce>{});
    if (!result.is<rc::detail::SuccessResult>()) {
        rc::detail::printResultMessage(result, std::cerr);
        std::cerr << '\n';
        return false;
    }
    return true;
}

} // namespace mazestack::test
