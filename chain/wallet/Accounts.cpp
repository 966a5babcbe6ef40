#include "chain/wallet/Accounts.h"

#include "chain/wallet/Record.h"

#include <QDir>
#include <QJsonArray>
#include <QLockFile>

namespace lifechain {
namespace {

constexpr int accountsVersion = 1;

Result<Accounts> accountsIn(const Record& record, const QString& file)
{
    if (record.status == Record::Status::Absent)
        return Accounts{};
    if (record.status == Record::Status::TooNew)
        return fail(WalletError::AccountsTooNew, file.toStdString());
    const auto damaged = fail(WalletError::AccountsDamaged, file.toStdString());
    if (!record.fields["accounts"].isArray())
        return damaged;

    Accounts accounts;
    for (const QJsonValue entry : record.fields["accounts"].toArray()) {
        const auto address = Address::parse(entry["address"].toString());
        if (!address)
            return damaged;
        accounts.all.push_back(*address);
    }
    if (accounts.all.empty())
        return accounts;
    const auto current = Address::parse(record.fields["current"].toString());
    if (!current || std::ranges::count(accounts.all, *current) == 0)
        return damaged;
    accounts.current = *current;
    return accounts;
}

} // namespace

QString defaultAccountsFile()
{
    return dataFolder() + "/accounts.json";
}

Result<Accounts> readAccounts(const QString& file)
{
    return accountsIn(readRecord(file, accountsVersion), file);
}

Result<> recordAccount(const QString& file, const Address& account)
{
    // Without the lock, two processes that each add an account could drop the other's.
    QLockFile lock(file + ".lock");
    if (!QDir().mkpath(QFileInfo(file).path()) || !lock.tryLock(std::chrono::milliseconds(300)))
        return fail(WalletError::AccountsUnwritable, file.toStdString());
    Record record = readRecord(file, accountsVersion);
    const auto known = accountsIn(record, file);
    LIFECHAIN_CHECK(known);

    if (std::ranges::count(known->all, account) == 0) {
        QJsonArray entries = record.fields.value("accounts").toArray();
        entries.append(QJsonObject{{"address", account.toString()}});
        record.fields["accounts"] = entries;
    }
    record.fields["current"] = account.toString();
    if (!writeRecord(file, accountsVersion, record.fields))
        return fail(WalletError::AccountsUnwritable, file.toStdString());
    return {};
}

} // namespace lifechain
