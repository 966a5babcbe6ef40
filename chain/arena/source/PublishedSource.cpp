#include "chain/arena/source/PublishedSource.h"

#include "chain/arena/Strategies.h"
#include "chain/arena/code/KnownCode.h"

namespace lifechain {
namespace {

Result<> checkSameCode(const Compilation& compilation, ByteView code, const Address& bot)
{
    if (code.empty() || withoutImmutables(code, compilation.immutables) != compilation.deployedCode)
        return fail(CompilerError::OtherCode, field::Contract{bot});
    return {};
}

} // namespace

Result<PublishedSource> PublishedSource::read(const Rpc& rpc, const Arena& arena, const Address& bot,
                                              std::stop_token stop)
{
    LIFECHAIN_TRY(code, rpc.code(bot, stop));
    LIFECHAIN_TRY(published, arena.publishedSource(bot, stop));
    if (published.empty()) {
        const auto builtIn = findBuiltIn(recogniseCode(code).value_or(KnownCode()).contract);
        if (!builtIn)
            return fail(CompilerError::NotPublished, field::Contract{bot});
        return PublishedSource{SourceBundle::of(builtIn->source()), true};
    }
    LIFECHAIN_TRY(source, SourceBundle::fromJson(charsOf(published).toByteArray()));
    const auto compiled = compileStrategy(source, stop);
    if (stop.stop_requested())
        return fail(CommonError::Cancelled);
    if (!compiled)
        return PublishedSource{source, false, fail(compiled.error())};
    // A file that the compiler did not use proves nothing, so it is not shown beside those that it did.
    const Result<> verdict = checkSameCode(*compiled, code, bot);
    return PublishedSource{verdict ? compiled->source : source, false, verdict};
}

Result<Call> publication(const Rpc& rpc, const Arena& arena, const Address& bot,
                         const Compilation& compilation, std::stop_token stop)
{
    const QByteArray json = compilation.source.toJson();
    if (json.size() > qsizetype{SourceBundle::mostPublishedKibibytes} * 1024)
        return fail(CompilerError::TooLongToPublish, field::LimitKiB{SourceBundle::mostPublishedKibibytes});
    LIFECHAIN_TRY(code, rpc.code(bot, stop));
    LIFECHAIN_CHECK(checkSameCode(compilation, code, bot));
    return arena.publishSource(bot, bytesOf(json.toStdString()));
}

} // namespace lifechain
