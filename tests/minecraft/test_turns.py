from croupier.minecraft.turns import LONGEST_WAIT_TICKS, Turns


class Member:
    def __init__(self, name, served, is_urgent=False):
        self.name, self.served, self.is_urgent = name, served, is_urgent

    def tick(self):
        self.served.append(self.name)


def turns_of(names, urgent=""):
    turns, served = Turns(), []
    for name in names:
        turns.add(Member(name, served, name in urgent))

    def tick(time_for):
        served.clear()
        turns.tick(lambda: len(served) < time_for)
        return "".join(served)

    return turns, tick


def test_with_time_enough_everyone_gets_every_tick():
    turns, tick = turns_of("abcd")
    assert [tick(9), tick(9)] == ["abcd", "abcd"]
    assert turns.missed == 0


def test_those_who_steer_never_wait_and_whoever_was_left_out_goes_first():
    turns, tick = turns_of("abcdS", urgent="S")
    assert [tick(3), tick(4), tick(9)] == ["Sab", "Scda", "Sbcda"]
    assert turns.missed == 3


def test_nobody_waits_long_even_with_no_time_at_all():
    names = "abcdefghijklmnopqrstuvwxyz"
    _, tick = turns_of(names)
    assert set("".join(tick(0) for _ in range(LONGEST_WAIT_TICKS))) == set(names)


def test_one_who_is_removed_during_a_tick_gets_no_turn():
    turns, served = Turns(), []
    kicker, kicked = Member("a", served), Member("b", served)
    kicker.tick = lambda: turns.remove(kicked)
    turns.add(kicker)
    turns.add(kicked)
    turns.tick(lambda: True)
    assert not served
