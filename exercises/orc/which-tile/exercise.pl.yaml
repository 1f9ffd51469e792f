title: Od piksela do komórki
task: Lewy górny róg jednego z obrazków jest przesunięty o 64 piksele w bok i o 32 piksele w dół. Kliknij komórkę `terrain`, która o nim decyduje.
explanation: 64 w bok to kolumna 2, a 32 w dół to wiersz 1. Ta komórka to więc `terrain[1][2]`, wysoka trawa.
hints:
  - Każdy kafelek ma 32 piksele. Ile całych kafelków mieści się w 64? A w 32?
  - Odległość w bok daje kolumnę, a w dół wiersz. Jedno i drugie liczymy od 0.
wrong:
  2, 1: To 32 w bok i 64 w dół. Wiersz zależy od odległości w dół.
  0, 1: Licz od 0. Pierwsza kolumna zaczyna się od piksela 0, następna od 32, a kolejna od 64.
original: 6c8bf648cb453632
