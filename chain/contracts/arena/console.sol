// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

// solhint-disable no-inline-assembly, contract-name-capwords

/// @title Messages that show when a strategy spars
/// @notice Each is a call to an address without code, the one that Hardhat and Foundry use. On a chain it does
/// nothing, but still costs gas.
library console {
    address private constant LISTENER = 0x000000000000000000636F6e736F6c652e6c6f67;

    function log(uint256 a) internal pure {
        _send(abi.encodeWithSignature("log(uint256)", a));
    }

    function log(string memory a) internal pure {
        _send(abi.encodeWithSignature("log(string)", a));
    }

    function log(bool a) internal pure {
        _send(abi.encodeWithSignature("log(bool)", a));
    }

    function log(address a) internal pure {
        _send(abi.encodeWithSignature("log(address)", a));
    }

    function log(int256 a) internal pure {
        _send(abi.encodeWithSignature("log(int256)", a));
    }

    function log(bytes32 a) internal pure {
        _send(abi.encodeWithSignature("log(bytes32)", a));
    }

    function log(uint256 a, uint256 b) internal pure {
        _send(abi.encodeWithSignature("log(uint256,uint256)", a, b));
    }

    function log(uint256 a, string memory b) internal pure {
        _send(abi.encodeWithSignature("log(uint256,string)", a, b));
    }

    function log(uint256 a, bool b) internal pure {
        _send(abi.encodeWithSignature("log(uint256,bool)", a, b));
    }

    function log(uint256 a, address b) internal pure {
        _send(abi.encodeWithSignature("log(uint256,address)", a, b));
    }

    function log(string memory a, uint256 b) internal pure {
        _send(abi.encodeWithSignature("log(string,uint256)", a, b));
    }

    function log(string memory a, string memory b) internal pure {
        _send(abi.encodeWithSignature("log(string,string)", a, b));
    }

    function log(string memory a, bool b) internal pure {
        _send(abi.encodeWithSignature("log(string,bool)", a, b));
    }

    function log(string memory a, address b) internal pure {
        _send(abi.encodeWithSignature("log(string,address)", a, b));
    }

    function log(bool a, uint256 b) internal pure {
        _send(abi.encodeWithSignature("log(bool,uint256)", a, b));
    }

    function log(bool a, string memory b) internal pure {
        _send(abi.encodeWithSignature("log(bool,string)", a, b));
    }

    function log(bool a, bool b) internal pure {
        _send(abi.encodeWithSignature("log(bool,bool)", a, b));
    }

    function log(bool a, address b) internal pure {
        _send(abi.encodeWithSignature("log(bool,address)", a, b));
    }

    function log(address a, uint256 b) internal pure {
        _send(abi.encodeWithSignature("log(address,uint256)", a, b));
    }

    function log(address a, string memory b) internal pure {
        _send(abi.encodeWithSignature("log(address,string)", a, b));
    }

    function log(address a, bool b) internal pure {
        _send(abi.encodeWithSignature("log(address,bool)", a, b));
    }

    function log(address a, address b) internal pure {
        _send(abi.encodeWithSignature("log(address,address)", a, b));
    }

    function log(string memory a, int256 b) internal pure {
        _send(abi.encodeWithSignature("log(string,int256)", a, b));
    }

    function log(string memory a, uint256 b, uint256 c) internal pure {
        _send(abi.encodeWithSignature("log(string,uint256,uint256)", a, b, c));
    }

    function log(string memory a, uint256 b, string memory c) internal pure {
        _send(abi.encodeWithSignature("log(string,uint256,string)", a, b, c));
    }

    function log(string memory a, uint256 b, bool c) internal pure {
        _send(abi.encodeWithSignature("log(string,uint256,bool)", a, b, c));
    }

    function log(string memory a, uint256 b, address c) internal pure {
        _send(abi.encodeWithSignature("log(string,uint256,address)", a, b, c));
    }

    function log(string memory a, string memory b, uint256 c) internal pure {
        _send(abi.encodeWithSignature("log(string,string,uint256)", a, b, c));
    }

    function log(string memory a, string memory b, string memory c) internal pure {
        _send(abi.encodeWithSignature("log(string,string,string)", a, b, c));
    }

    function log(string memory a, string memory b, bool c) internal pure {
        _send(abi.encodeWithSignature("log(string,string,bool)", a, b, c));
    }

    function log(string memory a, string memory b, address c) internal pure {
        _send(abi.encodeWithSignature("log(string,string,address)", a, b, c));
    }

    function log(string memory a, bool b, uint256 c) internal pure {
        _send(abi.encodeWithSignature("log(string,bool,uint256)", a, b, c));
    }

    function log(string memory a, bool b, string memory c) internal pure {
        _send(abi.encodeWithSignature("log(string,bool,string)", a, b, c));
    }

    function log(string memory a, bool b, bool c) internal pure {
        _send(abi.encodeWithSignature("log(string,bool,bool)", a, b, c));
    }

    function log(string memory a, bool b, address c) internal pure {
        _send(abi.encodeWithSignature("log(string,bool,address)", a, b, c));
    }

    function log(string memory a, address b, uint256 c) internal pure {
        _send(abi.encodeWithSignature("log(string,address,uint256)", a, b, c));
    }

    function log(string memory a, address b, string memory c) internal pure {
        _send(abi.encodeWithSignature("log(string,address,string)", a, b, c));
    }

    function log(string memory a, address b, bool c) internal pure {
        _send(abi.encodeWithSignature("log(string,address,bool)", a, b, c));
    }

    function log(string memory a, address b, address c) internal pure {
        _send(abi.encodeWithSignature("log(string,address,address)", a, b, c));
    }

    function log(uint256 a, uint256 b, uint256 c) internal pure {
        _send(abi.encodeWithSignature("log(uint256,uint256,uint256)", a, b, c));
    }

    function log(uint256 a, bool b, bool c) internal pure {
        _send(abi.encodeWithSignature("log(uint256,bool,bool)", a, b, c));
    }

    function log(uint256 a, uint256 b, bool c) internal pure {
        _send(abi.encodeWithSignature("log(uint256,uint256,bool)", a, b, c));
    }

    function log(string memory a, uint256 b, string memory c, uint256 d) internal pure {
        _send(abi.encodeWithSignature("log(string,uint256,string,uint256)", a, b, c, d));
    }

    function log(string memory a, uint256 b, string memory c, bool d) internal pure {
        _send(abi.encodeWithSignature("log(string,uint256,string,bool)", a, b, c, d));
    }

    function log(string memory a, uint256 b, uint256 c, uint256 d) internal pure {
        _send(abi.encodeWithSignature("log(string,uint256,uint256,uint256)", a, b, c, d));
    }

    function log(string memory a, uint256 b, uint256 c, bool d) internal pure {
        _send(abi.encodeWithSignature("log(string,uint256,uint256,bool)", a, b, c, d));
    }

    function log(string memory a, uint256 b, bool c, uint256 d) internal pure {
        _send(abi.encodeWithSignature("log(string,uint256,bool,uint256)", a, b, c, d));
    }

    function log(string memory a, uint256 b, bool c, bool d) internal pure {
        _send(abi.encodeWithSignature("log(string,uint256,bool,bool)", a, b, c, d));
    }

    function log(string memory a, bool b, string memory c, uint256 d) internal pure {
        _send(abi.encodeWithSignature("log(string,bool,string,uint256)", a, b, c, d));
    }

    function log(string memory a, bool b, string memory c, bool d) internal pure {
        _send(abi.encodeWithSignature("log(string,bool,string,bool)", a, b, c, d));
    }

    function log(string memory a, bool b, uint256 c, uint256 d) internal pure {
        _send(abi.encodeWithSignature("log(string,bool,uint256,uint256)", a, b, c, d));
    }

    function log(string memory a, bool b, uint256 c, bool d) internal pure {
        _send(abi.encodeWithSignature("log(string,bool,uint256,bool)", a, b, c, d));
    }

    function log(string memory a, bool b, bool c, uint256 d) internal pure {
        _send(abi.encodeWithSignature("log(string,bool,bool,uint256)", a, b, c, d));
    }

    function log(string memory a, bool b, bool c, bool d) internal pure {
        _send(abi.encodeWithSignature("log(string,bool,bool,bool)", a, b, c, d));
    }

    /// @dev A pure strategy may log too, so the function that calls is passed off as pure.
    function _send(bytes memory message) private pure {
        function(bytes memory) internal view asView = _call;
        function(bytes memory) internal pure asPure;
        assembly ("memory-safe") {
            asPure := asView
        }
        asPure(message);
    }

    function _call(bytes memory message) private view {
        assembly ("memory-safe") {
            pop(staticcall(gas(), LISTENER, add(message, 32), mload(message), 0, 0))
        }
    }
}
