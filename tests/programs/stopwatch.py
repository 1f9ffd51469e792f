import time


class Stopwatch:
    def __init__(self):
        self.started = time.perf_counter()

    def has_passed(self, seconds):
        return time.perf_counter() - self.started >= seconds


watch = Stopwatch()
for n in (3, 2, 1):
    print(n)
    time.sleep(0.02)
print(watch.has_passed(0.05), time.time() > 1e9)
print(time.strftime("%Y-%m-%d %H:%M", time.gmtime(86400)))
