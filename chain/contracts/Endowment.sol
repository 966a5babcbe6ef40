// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

import {Ownable2Step} from "@openzeppelin/contracts/access/Ownable2Step.sol";

/// @title A fund that pays whoever keeps a world going
/// @notice The fund is the contract's balance. Anyone may add to it. Until it is locked, the owner sets the
/// reward and can take back what is left, whoever gave it.
abstract contract Endowment is Ownable2Step {
    uint128 private _reward;
    uint32 private _interval;
    uint64 private _lastPaidAt;
    bool private _isLocked;

    event Endowed(address indexed giver, uint256 amount);
    event FundLocked();
    event RewardSet(uint128 reward, uint32 interval);
    event Rewarded(address indexed stepper, uint256 amount);
    event Withdrawn(uint256 amount);

    error OwnersFund(address owner);
    error FundIsLocked();
    error NoInterval();
    error NoReward();
    error RewardTooLow(uint256 offered);
    error FundTooSmall(uint256 fund);
    error PaymentRefused();

    /// @notice Adds to the fund.
    function endow() external payable {
        // Nothing could ever leave such a fund.
        if (_isLocked && _reward == 0) revert NoReward();
        emit Endowed(msg.sender, msg.value);
    }

    /// @notice Sets what a step earns, and adds any coins sent along to the fund.
    /// @param interval The fewest seconds between two rewards.
    function setReward(uint128 reward, uint32 interval) external payable {
        _checkMayChangeFund();
        // With none, one transaction could step again and again, and empty the fund.
        if (interval == 0) revert NoInterval();
        (_reward, _interval) = (reward, interval);
        emit RewardSet(reward, interval);
        if (msg.value != 0) emit Endowed(msg.sender, msg.value);
    }

    /// @notice Sends part of the fund to the owner, or all of it if `amount` is the largest uint256.
    function withdraw(uint256 amount) external {
        _checkMayChangeFund();
        uint256 fund = address(this).balance;
        if (amount == type(uint256).max) amount = fund;
        if (amount > fund) revert FundTooSmall(fund);
        emit Withdrawn(amount);
        _payCaller(amount);
    }

    /// @notice From now on coins leave the fund only as rewards. The reward and its interval are fixed too,
    /// since an owner who could raise them could take everything with one step.
    function lockFund() external {
        _checkMayChangeFund();
        if (_reward == 0) revert NoReward();
        _lock();
    }

    /// @return fund What is left.
    /// @return reward What a step earns, while the fund lasts.
    /// @return interval The fewest seconds between two rewards.
    /// @return dueAt The earliest time of the next reward.
    /// @return offered What a step would earn now.
    /// @return isLocked Whether the fund and its terms are out of the owner's hands for good.
    function endowment()
        external
        view
        returns (uint256 fund, uint128 reward, uint32 interval, uint64 dueAt, uint256 offered, bool isLocked)
    {
        return (address(this).balance, _reward, _interval, _lastPaidAt + _interval, _offer(), _isLocked);
    }

    /// @notice Leaves the world without an owner for good, which locks its fund.
    function renounceOwnership() public override {
        super.renounceOwnership();
        if (_reward == 0 && address(this).balance != 0) revert NoReward();
        if (!_isLocked) _lock();
    }

    /// @dev Takes whatever is on offer, for `_payReward`. The time is noted before anything is paid,
    /// so a caller that comes back in finds nothing on offer.
    function _claimReward(uint256 leastReward) internal returns (uint256 offered) {
        offered = _offer();
        if (offered < leastReward) revert RewardTooLow(offered);
        if (offered != 0) _lastPaidAt = uint64(block.timestamp);
    }

    /// @dev It calls out, so it must come after all other changes.
    function _payReward(uint256 claimed) internal {
        if (claimed == 0) return;
        emit Rewarded(msg.sender, claimed);
        _payCaller(claimed);
    }

    function _lock() private {
        _isLocked = true;
        emit FundLocked();
    }

    function _offer() private view returns (uint256) {
        if (block.timestamp < _lastPaidAt + _interval) return 0;
        return _reward < address(this).balance ? _reward : address(this).balance;
    }

    function _checkMayChangeFund() private view {
        if (_isLocked) revert FundIsLocked();
        if (msg.sender != owner()) revert OwnersFund(owner());
    }

    function _payCaller(uint256 amount) private {
        (bool paid, ) = msg.sender.call{value: amount}("");
        if (!paid) revert PaymentRefused();
    }
}
