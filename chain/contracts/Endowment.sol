// SPDX-License-Identifier: MIT
pragma solidity 0.8.39;

/// @title A fund that pays whoever keeps a world going
/// @notice The fund is the contract's balance. Anyone may add to it. Only the owner sets the reward,
/// and only the owner takes back what is left, whoever gave it.
abstract contract Endowment {
    uint128 private _reward;
    uint32 private _interval;
    uint64 private _lastPaidAt;

    event Endowed(address indexed giver, uint256 amount);
    event RewardSet(uint128 reward, uint32 interval);
    event Rewarded(address indexed stepper, uint256 amount);
    event Withdrawn(uint256 amount);

    error OwnersFund(address owner);
    error NoInterval();
    error RewardTooLow(uint256 offered);
    error FundTooSmall(uint256 fund);
    error PaymentRefused();

    /// @notice Adds to the fund.
    function endow() external payable {
        emit Endowed(msg.sender, msg.value);
    }

    /// @notice Sets what a step earns, and adds any coins sent along to the fund.
    /// @param interval The fewest seconds between two rewards.
    function setReward(uint128 reward, uint32 interval) external payable {
        _checkOwner();
        // With none, one transaction could step again and again, and empty the fund.
        if (interval == 0) revert NoInterval();
        (_reward, _interval) = (reward, interval);
        emit RewardSet(reward, interval);
        if (msg.value != 0) emit Endowed(msg.sender, msg.value);
    }

    /// @notice Sends part of the fund to the owner, or all of it if `amount` is the largest uint256.
    function withdraw(uint256 amount) external {
        _checkOwner();
        uint256 fund = address(this).balance;
        if (amount == type(uint256).max) amount = fund;
        if (amount > fund) revert FundTooSmall(fund);
        emit Withdrawn(amount);
        _payCaller(amount);
    }

    /// @return fund What is left.
    /// @return reward What a step earns, while the fund lasts.
    /// @return interval The fewest seconds between two rewards.
    /// @return dueAt The earliest time of the next reward.
    /// @return offered What a step would earn now.
    function endowment()
        external
        view
        returns (uint256 fund, uint128 reward, uint32 interval, uint64 dueAt, uint256 offered)
    {
        return (address(this).balance, _reward, _interval, _lastPaidAt + _interval, _offer());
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

    function _fundOwner() internal view virtual returns (address);

    function _offer() private view returns (uint256) {
        if (block.timestamp < _lastPaidAt + _interval) return 0;
        return _reward < address(this).balance ? _reward : address(this).balance;
    }

    function _checkOwner() private view {
        if (msg.sender != _fundOwner()) revert OwnersFund(_fundOwner());
    }

    function _payCaller(uint256 amount) private {
        (bool paid, ) = msg.sender.call{value: amount}("");
        if (!paid) revert PaymentRefused();
    }
}
