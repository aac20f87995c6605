from decimal import Decimal
from fractions import Fraction

import msgspec
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from replay.core.errors import ReplayError
from replay.data.header import Fact
from replay.data.quantities import number, quantity
from replay.record.measurements import make_fact, make_param


@pytest.mark.parametrize(
    ("value", "digits", "shown"),
    [
        (0.81349, 3, "0.813"),
        (0.5, 3, "0.500"),
        (0.00123456, 2, "0.0012"),
        (1234.5, 2, "1200"),
        (9.996, 3, "10.0"),
        (2.675, 3, "2.68"),
        (-3.312, 2, "−3.3"),
        (0.5, 99, "0.50000000000000000"),
        (-0.0, 3, "0"),
        (1.23456e-15, 2, "1.2 × 10⁻¹⁵"),
        (999999.9, 3, "1.00 × 10⁶"),
        (0.1 + 0.2, None, "0.3"),
        (100.0, None, "100"),
        (129000, None, "129 000"),
        (2024, None, "2024"),
        (True, None, "yes"),
        (None, 3, "–"),
        ("RK4", 3, "RK4"),
    ],
)
def test_digits_are_significant_digits(value, digits, shown):
    assert number(value, digits) == shown.replace(" ", "\u202f")


@pytest.mark.parametrize(
    ("unit", "shown"),
    [
        ("m/s^2", "2 m/s²"),
        ("kg*m**2", "2 kg·m²"),
        ("s^-1", "2 s⁻¹"),
        ("N m", "2 N m"),
        ("deg", "2°"),
        ("°C", "2 °C"),
        ("%", "2%"),
        ("m^0.5", "2 m^0.5"),
        ("", "2"),
    ],
)
def test_a_unit_is_typeset_and_stays_with_its_number(unit, shown):
    assert quantity(2, unit) == shown.replace(" ", "\u00a0")


@given(st.floats(-1e300, 1e300, allow_subnormal=False), st.integers(1, 17))
def test_what_is_shown_is_the_value_to_that_many_digits(value, digits):
    plain = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹⁻−", "0123456789--", "\u202f")
    read = float(number(value, digits).replace("×\u202f10", "e").translate(plain))
    assert abs(read - value) <= abs(value) * (0.5001 * 10 ** (1 - digits) + 3e-16)


@pytest.mark.parametrize(
    ("value", "digits", "shown"),
    [
        (2**64, None, "18 446 744 073 709 551 616"),
        (-(10**400), 2, "−1.0 × 10⁴⁰⁰"),
        (Fraction(1, 3), None, "0.3333"),
        (Fraction(10**400, 3), 2, "3.3 × 10³⁹⁹"),
        (Decimal("2.50"), 3, "2.50"),
        (Decimal("NaN"), None, "–"),
        (np.longdouble(0.25), None, "0.25"),
        (np.uint64(2**63), 3, "9.22 × 10¹⁸"),
        (np.float16("-inf"), None, "−∞"),
    ],
)
def test_any_kind_of_number_is_a_fact(value, digits, shown):
    stored = msgspec.json.encode(make_fact("v", value, "", digits, "", None))
    fact = msgspec.json.decode(stored, type=Fact)
    assert number(fact.value, fact.digits) == shown.replace(" ", "\u202f")


def test_numbers_that_cannot_be_kept_are_refused():
    with pytest.raises(ReplayError, match="Keep its logarithm"):
        make_fact("v", 10**5000, "", None, "", None)
    with pytest.raises(ReplayError, match="cannot tell them apart"):
        make_param("seed", 2**64, [2**64 + 1], "", "")
