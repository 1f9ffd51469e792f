from datetime import date, datetime, timedelta

born = date(2010, 2, 27)
party = born + timedelta(days=2)
days = (date(2024, 1, 1) - born).days
print(party, repr(party), days, born.weekday(), born.strftime("%A %d %B %Y"))
lesson = datetime.strptime("2024-09-02 08:15", "%Y-%m-%d %H:%M")
print(f"{lesson + timedelta(minutes=45):%H:%M}", lesson.isoformat(), timedelta(seconds=4000))
print(date.today() > born, datetime.now() > lesson)
