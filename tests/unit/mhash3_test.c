#include "tests/unit/support.h"

Test(mhash3, hashes_a_stray_byte_as_the_replacement_character) {
    expect_gives("array_index_of(mhash3array(array('a?bc', 'a\xEF\xBF\xBD"
                 "bc')), "
                 "mhash3(cast(unhex('61FF6263') as string)))",
                 "1");
}
