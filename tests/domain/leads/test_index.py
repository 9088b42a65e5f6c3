from singularity.domain.commits.commit import Edit, FileChange
from singularity.domain.leads.index import GrowingIndex

TASKS = [
    ("fix(cart): round totals", "shop/cart.py", "def total"),
    ("Add a basket", "shop/basket.py", "def total"),
    ("feat(cart): apply discounts to totals", "shop/cart.py", "def discount"),
    ("fix: test the cart", "tests/test_cart.py", "def test_discount"),
]


def index_of(tasks):
    index = GrowingIndex()
    for text, path, block in tasks:
        index.add(text, "", [FileChange(path, "edit", (Edit(line=1, blocks=(block,)),))])
    return index


def test_going_back_to_a_task_gives_the_index_of_those_before_it():
    whole = index_of(TASKS)
    for task in range(len(TASKS) + 1):
        earlier, then = whole.before(task), index_of(TASKS[:task])
        assert (earlier.paths, earlier.changed, earlier.lengths) == (then.paths, then.changed, then.lengths)
        assert {key: found for key in whole.postings if (found := earlier.find(key[:2], key[2:]))} == then.postings
        assert whole.situation(task=task) == then.situation()
