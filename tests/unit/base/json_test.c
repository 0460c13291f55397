#include "base/json.h"
#include "support/test.h"

TEST(values_nest_with_the_commas_that_they_need) {
    Text out = {0};
    json_open(&out, NULL, '{');
    json_raw(&out, NULL, "");
    json_open(&out, "list", '[');
    json_number(&out, NULL, -8589934591);
    json_number_or_null(&out, NULL, 1, false);
    json_open(&out, NULL, '{');
    json_close(&out, '}');
    json_close(&out, ']');
    json_bool(&out, "ok", true);
    json_string(&out, "none", NULL);
    json_string(&out, "text", "\"♠\\\n");
    json_close(&out, '}');
    ck_assert_str_eq(
        out.bytes,
        "{\"list\":[-8589934591,null,{}],\"ok\":true,\"none\":null,\"text\":\"\\\"♠\\\\\\u000a\"}");
    text_free(&out);
}
