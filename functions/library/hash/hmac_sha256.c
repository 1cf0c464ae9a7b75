#include "kiln.h"

#include <sha2.h>

enum { INNER_PAD = 0x36, OUTER_PAD = 0x5C };

/* Both hashes as they stand after the key's block, which halves the work for short data. */
typedef struct keyed_hashes {
    SHA2_CTX inner;
    SHA2_CTX outer;
} keyed_hashes;

static void start_hash(SHA2_CTX *hash, const uint8_t *key_block, uint8_t pad) {
    uint8_t padded[SHA256_BLOCK_LENGTH];
    for (size_t i = 0; i < sizeof padded; i++)
        padded[i] = key_block[i] ^ pad;
    SHA256Init(hash);
    SHA256Update(hash, padded, sizeof padded);
}

static void finish_hash(SHA2_CTX hash, kiln_value data, uint8_t *digest) {
    SHA256Update(&hash, (const uint8_t *)data.bytes, data.size);
    SHA256Final(digest, &hash);
}

static kiln_status compile_key(kiln_call *call, kiln_value key, void **compiled) {
    keyed_hashes *hashes = kiln_allocate(call, 1, sizeof *hashes);
    if (hashes == NULL)
        return KILN_FAILED;
    uint8_t block[SHA256_BLOCK_LENGTH] = {0};
    if (key.size > sizeof block) {
        SHA256Init(&hashes->inner);
        finish_hash(hashes->inner, key, block);
    } else if (key.size > 0) {
        memcpy(block, key.bytes, key.size);
    }
    start_hash(&hashes->inner, block, INNER_PAD);
    start_hash(&hashes->outer, block, OUTER_PAD);
    *compiled = hashes;
    return KILN_OK;
}

static kiln_status hmac_sha256(kiln_call *call, const kiln_value *arg) {
    const keyed_hashes *hashes = call->compiled[1];
    uint8_t *digest = kiln_allocate(call, SHA256_DIGEST_LENGTH, 1);
    if (digest == NULL)
        return KILN_FAILED;
    kiln_value result = kiln_binary(digest, SHA256_DIGEST_LENGTH);
    finish_hash(hashes->inner, arg[0], digest);
    finish_hash(hashes->outer, result, digest);
    return kiln_return(call, result);
}

#define FORM(signature)                                                                            \
    {                                                                                              \
        signature, .scalar = hmac_sha256, .compile = { [1] = compile_key }                         \
    }

const kiln_function kiln_fn_hmac_sha256 = {
    .name = "hmac_sha256",
    .doc = "The 32-byte HMAC-SHA-256 of `data` under `key`, as for pseudonyms. Strings are taken "
           "as UTF-8, and the key may be empty. Kiln's messages and Hive's EXPLAIN hide the key. "
           "Engines still log and quote a query's own text, and Spark's plans show literals.",
    .forms = {FORM("(data binary, key secret binary) -> binary"),
              FORM("(data binary, key secret string) -> binary"),
              FORM("(data string, key secret binary) -> binary"),
              FORM("(data string, key secret string) -> binary")},
    .examples = {{"hmac_sha256('Zoë', 'clé')",
                  .gives = "X'C78481BD0500C6443B63A5A1DD23DAE20F6990C298BDB9D111891C920E00815D'"}},
};
