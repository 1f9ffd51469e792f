import math
import statistics
from decimal import Decimal
from fractions import Fraction

print(math.sqrt(2), math.pi, math.floor(-2.5), math.ceil(2.1), math.hypot(3, 4))
print(math.gcd(12, 18), math.lcm(4, 6), math.factorial(22), math.comb(5, 2), math.isqrt(50))
angle = math.degrees(math.atan2(1, 1))
print(angle, round(math.sin(math.radians(30)), 9), math.log2(8), math.isclose(0.1 + 0.2, 0.3))
marks = [3, 4, 4, 6]
print(statistics.mean(marks), statistics.median(marks), statistics.mode(marks))
print(Fraction(1, 3) + Fraction(1, 6), Decimal("0.10") + Decimal("0.20"))
