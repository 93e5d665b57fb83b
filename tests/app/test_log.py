from app import log
from pickings.events import Worded


def lines(numbers):
    return [log.Line(number, Worded(f"Line {number}")) for number in numbers]


def test_a_long_log_keeps_its_order_in_few_chunks_and_a_short_last_one(phone):
    for line in lines(range(700)):
        log.append(phone.records, "a", [line])
    chunks = [phone.records.get(log.LOG, one) for one in sorted(phone.records.ids(log.LOG))]
    assert [len(chunk.lines) for chunk in chunks] == [300, 300, 80, 20]
    assert list(log.newest_first(phone.records, "a")) == lines(range(699, -1, -1))


def test_lines_from_elsewhere_go_in_at_their_times(phone):
    for line in lines(range(0, 800, 2)):
        log.append(phone.records, "a", [line])
    theirs = lines([*range(0, 700, 2), *range(701, 800, 2)])
    log.weave_in(phone.records, "a", log.missing(phone.records, "a", theirs))
    woven = [line.at for line in log.newest_first(phone.records, "a")][::-1]
    assert woven == [*range(0, 700, 2), *range(700, 800)]
