#include "tests/unit/support.h"

Test(check, errors_show_the_message_as_it_is) {
    expect_fails("throw_error('größe %s %n')", "größe %s %n");
    expect_fails("throw_error(404)", "404");
    expect_fails("assert(NULL, 'no rows')", "the condition is NULL: no rows");
}

Test(check, errors_show_both_values) {
    expect_fails("assert_equals(NULL, NULL)", "NULL == NULL");
    expect_fails("assert_equals('seven', 7)", "NULL == 7.0");
    expect_fails("assert_less_than('NaN', 1e7)", "NaN < 1.0E7");
}
