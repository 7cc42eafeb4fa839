"""Puts the cashier into a house that has been opened."""

from croupier.cashier.admin import BackOffice
from croupier.cashier.cashier import Cashier
from croupier.cashier.counter import Counter
from croupier.cashier.sign_in import WhisperSignIn
from croupier.house.house import House


async def install(house: House) -> None:
    cashier = Cashier(house)
    house.wager_checks.append(cashier.check_wager)
    house.may_gift = cashier.may_gift
    house.accounts.on_created.append(cashier.greet)
    house.code_sign_in = WhisperSignIn(cashier)
    await cashier.open()

    def add_commands() -> None:
        """A casino that has never had a cashier shows no trace of one."""
        if (cashier.settings.enabled or cashier.book.open) and house.commands.find("deposit") is None:
            office = BackOffice(cashier)
            house.office.sections["cashier"] = office.section()
            for command in (*Counter(cashier).commands(), office.command()):
                house.commands.add(command)

    add_commands()
    house.on_reload(cashier.reload)
    house.on_reload(add_commands)
