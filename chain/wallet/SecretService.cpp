#include "chain/wallet/SecretService.h"

// Qt's macro would clash with a GLib field of this name.
#pragma push_macro("signals")
#undef signals
#include <libsecret/secret.h>
#pragma pop_macro("signals")

namespace lifechain::secretservice {
namespace {

/// As in QtKeychain's `libsecret.cpp`, which keeps a binary entry in Base64.
const SecretSchema qtKeychainSchema{"org.qt.keychain",
                                    SECRET_SCHEMA_DONT_MATCH_NAME,
                                    {{"user", SECRET_SCHEMA_ATTRIBUTE_STRING},
                                     {"server", SECRET_SCHEMA_ATTRIBUTE_STRING},
                                     {"type", SECRET_SCHEMA_ATTRIBUTE_STRING}}};

using Completion = std::function<void(GAsyncResult*)>;

/// Runs and then deletes the `Completion` that was passed to libsecret.
void complete(GObject* /*source*/, GAsyncResult* result, gpointer completion)
{
    (*std::unique_ptr<Completion>(static_cast<Completion*>(completion)))(result);
}

} // namespace

void read(const QString& service, const QString& name, std::function<void(Result<Secret>)> done)
{
    auto* completion = new Completion([done = std::move(done)](GAsyncResult* result) {
        const std::unique_ptr<gchar, void (*)(gchar*)> text(secret_password_lookup_finish(result, nullptr),
                                                            secret_password_free);
        if (text)
            done(Secret::take(
                QByteArray::fromBase64(QByteArray::fromRawData(text.get(), qstrlen(text.get())))));
        else
            done(fail(WalletError::SecretNotFound));
    });
    secret_password_lookup(&qtKeychainSchema, nullptr, complete, completion, "user", qUtf8Printable(name),
                           "server", qUtf8Printable(service), "type", "base64", nullptr);
}

void remove(const QString& service, const QString& name, std::function<void()> done)
{
    auto* completion = new Completion([done = std::move(done)](GAsyncResult* result) {
        secret_password_clear_finish(result, nullptr);
        done();
    });
    secret_password_clear(&qtKeychainSchema, nullptr, complete, completion, "user", qUtf8Printable(name),
                          "server", qUtf8Printable(service), nullptr);
}

} // namespace lifechain::secretservice
