/* The native methods of CallSite.java. They take its instance, so it cannot be collected midway. */
#include "core/plugin.h"
#include "hosts/jvm/exchange.h"

#include <jni.h>

enum { BATCH_BYTES = 16 << 10, CLASS_NAME_ROOM = 96 };

/* `kiln pack` overwrites this with the class's relocated name, so it must be read at run time. */
static const volatile char class_name[CLASS_NAME_ROOM] = "kiln/bridge/CallSite";

/* Not references, so they do not keep the class loader alive. */
static jmethodID take_batch, serve;

typedef struct java_site {
    kiln_exchange exchange;
    kiln_bytes viewed; /* the output as Java last saw it */
    JNIEnv *env;       /* these two only during an operation */
    jobject owner;
} java_site;

static java_site *site_at(jlong handle) {
    return (java_site *)(intptr_t)handle; /* NOLINT(performance-no-int-to-ptr): Java's handle */
}

/* The output's size, and above it a flag if Java needs a new view of the buffer. */
static jlong describe_output(const java_site *site) {
    const kiln_bytes *output = &site->exchange.site->output;
    bool has_moved =
        output->bytes != site->viewed.bytes || output->capacity != site->viewed.capacity;
    return (jlong)output->size | (jlong)has_moved << 32;
}

/* The engine runs the rest of the query in here. Its exception, if any, stays pending. */
static kiln_status hand_over_batch(kiln_site *core_site) {
    java_site *site = core_site->host;
    JNIEnv *env = site->env;
    (*env)->CallVoidMethod(env, site->owner, take_batch, describe_output(site));
    if ((*env)->ExceptionCheck(env))
        return kiln_fail(&core_site->call, "its rows were not taken");
    return KILN_OK;
}

/* A null pointer leaves an Error pending. */
static jbyteArray reply_from_java(const java_site *site, kiln_value request) {
    JNIEnv *env = site->env;
    jbyteArray bytes = (*env)->NewByteArray(env, (jsize)request.size);
    if (bytes == NULL)
        return NULL;
    (*env)->SetByteArrayRegion(env, bytes, 0, (jsize)request.size, (const jbyte *)request.bytes);
    jbyteArray reply = (*env)->CallObjectMethod(env, site->owner, serve, bytes);
    (*env)->DeleteLocalRef(env, bytes);
    return (*env)->ExceptionCheck(env) ? NULL : reply;
}

static kiln_status ask_java(kiln_call *call, kiln_value request, kiln_value *reply) {
    const java_site *site = kiln_site_of(call)->host;
    JNIEnv *env = site->env;
    jbyteArray bytes = reply_from_java(site, request);
    if (bytes == NULL)
        return kiln_fail(call, "the engine did not answer");
    jsize size = (*env)->GetArrayLength(env, bytes);
    jbyte *copy = kiln_allocate(call, (size_t)size, 1);
    if (copy != NULL)
        (*env)->GetByteArrayRegion(env, bytes, 0, size, copy);
    (*env)->DeleteLocalRef(env, bytes);
    *reply = kiln_binary(copy, (size_t)size);
    return kiln_status_of(call);
}

static jlong JNICALL open_site(JNIEnv *env, jclass class) {
    (void)env, (void)class;
    kiln_exchange *exchange = kiln_exchange_open(sizeof(java_site));
    if (exchange != NULL) {
        exchange->site->host = exchange;
        exchange->site->flush = hand_over_batch;
        exchange->site->services.ask = ask_java;
        exchange->site->batch_size = BATCH_BYTES;
    }
    return (jlong)(intptr_t)exchange;
}

static void JNICALL close_site(JNIEnv *env, jclass class, jlong handle) {
    (void)env, (void)class;
    kiln_exchange_close(&site_at(handle)->exchange);
}

static jobject JNICALL resize_input(JNIEnv *env, jobject owner, jlong handle, jint capacity) {
    (void)owner;
    kiln_exchange *exchange = &site_at(handle)->exchange;
    if (capacity <= 0 || !kiln_exchange_resize_input(exchange, (size_t)capacity))
        return NULL;
    return (*env)->NewDirectByteBuffer(env, exchange->input, capacity);
}

static jobject JNICALL view_output(JNIEnv *env, jobject owner, jlong handle) {
    (void)owner;
    java_site *site = site_at(handle);
    const kiln_bytes *output = &site->exchange.site->output;
    jobject view = (*env)->NewDirectByteBuffer(env, output->bytes, (jlong)output->capacity);
    if (view != NULL)
        site->viewed = *output;
    return view;
}

static jlong JNICALL run(JNIEnv *env, jobject owner, jlong handle, jint operation, jint size) {
    java_site *site = site_at(handle);
    site->env = env;
    site->owner = owner;
    if (kiln_exchange_run(&site->exchange, (kiln_operation)operation, (size_t)size) != KILN_OK)
        return -1;
    return describe_output(site);
}

/* As bytes, because a message may quote text that is not valid UTF-8. */
static jbyteArray JNICALL error(JNIEnv *env, jobject owner, jlong handle) {
    (void)owner;
    const char *message = kiln_site_error(site_at(handle)->exchange.site);
    jsize size = (jsize)strlen(message);
    jbyteArray bytes = (*env)->NewByteArray(env, size);
    if (bytes != NULL)
        (*env)->SetByteArrayRegion(env, bytes, 0, size, (const jbyte *)message);
    return bytes;
}

/* On failure, the cause is the site's error. */
static jboolean JNICALL load_plugin(JNIEnv *env, jobject owner, jlong handle, jstring path) {
    (void)owner;
    const char *text = (*env)->GetStringUTFChars(env, path, NULL);
    if (text == NULL)
        return JNI_FALSE;
    kiln_call *call = &site_at(handle)->exchange.site->call;
    call->failed = false;
    kiln_status status = kiln_load_plugin(call, text);
    (*env)->ReleaseStringUTFChars(env, path, text);
    return status == KILN_OK;
}

JNIEXPORT jint JNICALL JNI_OnLoad(JavaVM *vm, void *reserved) {
    (void)reserved;
    static const JNINativeMethod methods[] = {
        {"open", "()J", (void *)open_site},
        {"close", "(J)V", (void *)close_site},
        {"resizeInput", "(JI)Ljava/nio/ByteBuffer;", (void *)resize_input},
        {"viewOutput", "(J)Ljava/nio/ByteBuffer;", (void *)view_output},
        {"run", "(JII)J", (void *)run},
        {"error", "(J)[B", (void *)error},
        {"loadPlugin", "(JLjava/lang/String;)Z", (void *)load_plugin},
    };
    char name[CLASS_NAME_ROOM];
    for (size_t i = 0; i < sizeof name; i++)
        name[i] = class_name[i];

    JNIEnv *env = NULL;
    if ((*vm)->GetEnv(vm, (void **)&env, JNI_VERSION_1_8) != JNI_OK)
        return JNI_ERR;
    jclass class = (*env)->FindClass(env, name);
    if (class == NULL)
        return JNI_ERR;
    take_batch = (*env)->GetMethodID(env, class, "takeBatch", "(J)V");
    serve = take_batch == NULL ? NULL : (*env)->GetMethodID(env, class, "serve", "([B)[B");
    if (serve == NULL ||
        (*env)->RegisterNatives(env, class, methods, sizeof methods / sizeof *methods) != JNI_OK)
        return JNI_ERR;
    return JNI_VERSION_1_8;
}

JNIEXPORT void JNICALL JNI_OnUnload(JavaVM *vm, void *reserved) {
    (void)vm, (void)reserved;
    kiln_exchange_close_all();
    kiln_unload_plugin();
}
