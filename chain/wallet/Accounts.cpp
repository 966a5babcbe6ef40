#include "chain/wallet/Accounts.h"

#include "chain/storage/Record.h"
#include "chain/wallet/Names.h"
#include "core/platform/Folders.h"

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
        return fail(WalletError::AccountsTooNew, field::Path{file});
    auto damaged = fail(WalletError::AccountsDamaged, field::Path{file});
    if (!record.fields["accounts"].isArray())
        return damaged;

    Accounts accounts;
    for (const QJsonValue entry : record.fields["accounts"].toArray()) {
        const auto address = Address::parse(entry["address"].toString());
        if (!address)
            return damaged;
        accounts.all.push_back(*address);
        accounts.names.push_back(entry["name"].toString());
        const QString backup = entry["backup"].toString();
        if (!backup.isEmpty())
            accounts.notBackedUp.push_back(*address);
        if (backup == "urgent")
            accounts.atRisk.push_back(*address);
    }
    if (accounts.all.empty())
        return accounts;
    const auto current = Address::parse(record.fields["current"].toString());
    if (!current || std::ranges::count(accounts.all, *current) == 0)
        return damaged;
    accounts.current = *current;
    return accounts;
}

/// `change` edits the list, and returns the address of the account that is to sign.
Result<> changeAccounts(const QString& file,
                        const std::function<QString(const Accounts&, QJsonArray&)>& change)
{
    const QString folder = QFileInfo(file).path();
    const auto unwritable = [&] {
        return fail(WalletError::AccountsUnwritable, field::Path{file}, field::Reason{whyUnwritable(folder)});
    };
    // Without the lock, two processes that each add an account could drop the other's.
    QLockFile lock(file + ".lock");
    if (!QDir().mkpath(folder) || !lock.tryLock(std::chrono::milliseconds(300)))
        return unwritable();
    Record record = readRecord(file, accountsVersion);
    LIFECHAIN_TRY(known, accountsIn(record, file));

    QJsonArray entries = record.fields.value("accounts").toArray();
    record.fields["current"] = change(known, entries);
    record.fields["accounts"] = entries;
    if (!writeRecord(file, accountsVersion, record.fields))
        return unwritable();
    return {};
}

/// The account's index in the list, or the list's length if it is absent.
qsizetype placeOf(const Address& account, const Accounts& known)
{
    return std::ranges::find(known.all, account) - known.all.begin();
}

void markBackup(QJsonArray& entries, qsizetype at, Backup backup)
{
    QJsonObject entry = entries.at(at).toObject();
    if (backup == Backup::Made)
        entry.remove("backup");
    else
        entry["backup"] = backup == Backup::Urgent ? "urgent" : "missing";
    entries.replace(at, entry);
}

} // namespace

QString Accounts::nameOf(const Address& account) const
{
    const qsizetype at = placeOf(account, *this);
    return at < std::ssize(names) ? names[at] : QString();
}

Result<Address> Accounts::find(const QString& typed) const
{
    const auto name = cleanWalletName(typed);
    if (!name || name->isEmpty()) {
        auto address = Address::parse(typed);
        if (address && std::ranges::count(all, *address) == 0)
            return fail(WalletError::UnknownAccount, field::Account{*address});
        return address;
    }
    for (const Address& account : all) {
        if (nameOf(account).compare(*name, Qt::CaseInsensitive) == 0)
            return account;
    }
    return fail(WalletError::UnknownName, field::Name{*name});
}

Result<Address> Accounts::recipient(const QString& typed) const
{
    auto address = Address::parse(typed);
    return address || typed.trimmed().startsWith("0x", Qt::CaseInsensitive) ? address : find(typed);
}

Result<QString> Accounts::freeName(const QString& typed, const std::optional<Address>& account) const
{
    LIFECHAIN_TRY(name, cleanWalletName(typed));
    if (const auto holder = find(name); holder && *holder != account)
        return fail(WalletError::NameTaken, field::Name{name}, field::Account{*holder});
    return name;
}

QString defaultAccountsFile()
{
    return dataFolder() + "/accounts.json";
}

Result<Accounts> readAccounts(const QString& file)
{
    return accountsIn(readRecord(file, accountsVersion), file);
}

Result<> recordAccount(const QString& file, const Address& account, std::optional<Backup> backup)
{
    return changeAccounts(file, [&](const Accounts& known, QJsonArray& entries) {
        const qsizetype at = placeOf(account, known);
        if (at == entries.size())
            entries.append(QJsonObject{{"address", account.toString()}});
        if (backup)
            markBackup(entries, at, *backup);
        return account.toString();
    });
}

Result<> recordBackup(const QString& file, const Address& account, Backup backup)
{
    LIFECHAIN_TRY(before, readAccounts(file));
    if ((backup != Backup::Missing && std::ranges::count(before.notBackedUp, account) == 0) ||
        (backup == Backup::Urgent && std::ranges::count(before.atRisk, account) > 0))
        return {};
    return changeAccounts(file, [&](const Accounts& known, QJsonArray& entries) {
        if (const qsizetype at = placeOf(account, known); at < entries.size())
            markBackup(entries, at, backup);
        return known.current ? known.current->toString() : QString();
    });
}

Result<> recordName(const QString& file, const Address& account, const QString& name)
{
    LIFECHAIN_TRY(before, readAccounts(file));
    LIFECHAIN_CHECK(before.find(account.toString()));
    LIFECHAIN_TRY(clean, before.freeName(name, account));
    return changeAccounts(file, [&](const Accounts& known, QJsonArray& entries) {
        if (const qsizetype at = placeOf(account, known); at < entries.size()) {
            QJsonObject entry = entries.at(at).toObject();
            entry.insert("name", clean.isEmpty() ? QJsonValue(QJsonValue::Undefined) : clean);
            entries.replace(at, entry);
        }
        return known.current ? known.current->toString() : QString();
    });
}

Result<> forgetAccount(const QString& file, const Address& account)
{
    return changeAccounts(file, [&](const Accounts& known, QJsonArray& entries) {
        for (auto at = std::ssize(known.all) - 1; at >= 0; --at) {
            if (known.all[at] == account)
                entries.removeAt(at);
        }
        if (known.current && known.current != account)
            return known.current->toString();
        return entries.empty() ? QString() : std::as_const(entries).last()["address"].toString();
    });
}

} // namespace lifechain
