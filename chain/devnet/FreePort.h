#pragma once

#include "chain/rpc/Endpoint.h"

namespace lifechain {

/// `wanted` itself if it is free on 127.0.0.1, or any free port for 0.
std::optional<std::uint16_t> freePort(std::uint16_t wanted = 0);

Endpoint loopbackEndpoint(std::uint16_t port);

} // namespace lifechain
