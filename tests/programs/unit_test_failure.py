import unittest


class SortTest(unittest.TestCase):
    def test_wrong(self):
        self.assertEqual(sorted([2, 1]), [2, 1])

    @unittest.skip("not written yet")
    def test_later(self):
        print("never printed")


result = unittest.main(exit=False).result
print(result.testsRun > 0, len(result.failures), len(result.errors), len(result.skipped))
print("Lists differ: [1, 2] != [2, 1]" in result.failures[0][1])
