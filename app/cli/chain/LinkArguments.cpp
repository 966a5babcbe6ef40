#include "app/cli/chain/LinkArguments.h"

#include "app/text/NetworkName.h"
#include "app/wallet/model/ChainName.h"

namespace lifechain::cli {
namespace {

struct LinkTaker {
    QString argument;
    std::vector<Link::Kind> kinds;
};

std::vector<LinkTaker> linkTakers()
{
    using enum Link::Kind;
    return {
        {"--arena", {Challenge, Strategy, Battle, Profile}},
        {"ARENA", {Challenge, Strategy, Battle, Profile}},
        {"WORLD", {World}},
        {"CHALLENGE", {Challenge, Battle}},
        {"--challenge", {Challenge, Battle}},
        {"SUBJECT", {World, Challenge, Strategy, Battle}},
        {"BOT", {Strategy}},
        {"RIVAL", {Strategy}},
        {"STRATEGY", {Strategy}},
        {"TO", {World, Challenge, Strategy}},
        {"HANDLE", {Profile}},
        {"FOLLOWED", {Profile, World, Challenge, Strategy}},
        {"--profile", {Profile}},
    };
}

} // namespace

Result<std::optional<Link>> linkArgument(const Arguments& arguments, const QString& name)
{
    if (!Link::resembles(arguments.text(name)))
        return std::optional<Link>();
    LIFECHAIN_TRY(link, Link::parse(arguments.text(name)));
    for (const LinkTaker& taker : linkTakers()) {
        if (taker.argument == name && std::ranges::count(taker.kinds, link.kind) > 0)
            return std::optional(link);
    }
    return fail(LinkError::WrongKind, field::Option{name});
}

Result<Address> addressArgument(const Arguments& arguments, const QString& name)
{
    LIFECHAIN_TRY(link, linkArgument(arguments, name));
    if (!link)
        return Address::parse(arguments.text(name));
    return name == "--arena" || name == "ARENA" ? link->arena : link->subject;
}

Result<std::vector<Link>> linkArguments(const Arguments& arguments)
{
    std::vector<Link> links;
    for (const LinkTaker& taker : linkTakers()) {
        LIFECHAIN_TRY(link, linkArgument(arguments, taker.argument));
        if (link)
            links.push_back(*link);
    }
    return links;
}

Result<> checkChainOf(const std::vector<Link>& links, const Network& network)
{
    for (const Link& link : links) {
        if (link.chainId != network.chainId)
            return fail(LinkError::WrongChain, field::Name{chainName(link.chainId)},
                        field::OtherName{networkName(network)});
    }
    return {};
}

} // namespace lifechain::cli
