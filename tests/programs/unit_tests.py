import unittest


def is_leap(year):
    if year < 0:
        raise ValueError(year)
    return year % 4 == 0 and (year % 100 != 0 or year % 400 == 0)


class LeapTest(unittest.TestCase):
    def setUp(self):
        print("running", self.id())

    def test_years(self):
        for year, expected in [(2024, True), (1900, False)]:
            with self.subTest(year=year):
                self.assertEqual(is_leap(year), expected)

    def test_negative(self):
        with self.assertRaises(ValueError):
            is_leap(-1)


if __name__ == "__main__":
    unittest.main()
