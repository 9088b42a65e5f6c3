import pytest

from singularity.domain.leads.heads import declared_at, declared_on


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ('describe("the cart", () => {', ""),
        ('  it("adds (twice)", async function () {', ""),
        ("  useEffect(() => {", ""),
        ("  await save({", ""),
        ("\tdefer func() {", ""),
        ("    async with open_cart(name):", ""),
        ("    private static final Cart EMPTY = emptyCart(", ""),
        ("    public abstract int total(Cart cart);", ""),
        ("    new BillingWidget({", ""),
        ("    throw new Error({", ""),
        ("    expect(cart).toEqual({", ""),
        ("  async total<Item extends Priced>(items: Item[]): Promise<number> {", "total"),
        ("  total<Item>(items: Item[]) {", "total"),
        ("  public static <K, V> Map.Entry<? extends K, V> total(", "total"),
        ("public final class Cart {", "Cart"),
        ("  private async total(", "total"),
        ("    public override int Total(Cart cart)", "Total"),
        ("  total(cart: Cart): number {", "total"),
        ("  each(visit: (item: Item) => void): void {", "each"),
    ],
)
def test_a_method_is_told_from_a_call(line, name):
    assert declared_on(line) == name


@pytest.mark.parametrize(("last", "name"), [("  ): number {", "total"), ("  ) {", "total"), ("  )", ""), ("  );", "")])
def test_wrapped_parameters_are_a_methods_if_a_brace_follows_them(last, name):
    assert declared_at(["  total(", "    cart,", "    price: (item) => number,", last, "  if (cart) {"], 0) == name
