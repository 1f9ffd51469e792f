title: Nach einem Durchgang
task: "Am Anfang liegen die Karten so: `[5, 2, 8, 1, 6, 3]`. Wie sieht die Liste nach dem ersten Durchgang aus?"
explanation: Die 5 rückt weiter, bis sie auf die 8 trifft. Die 8 gewinnt dann jeden Vergleich und landet ganz hinten.
hints:
  - Zuerst tauschen 5 und 2. Dann wird die 5 mit der 8 verglichen. Mach von da aus weiter.
wrong:
  "[1, 2, 3, 5, 6, 8]": Dafür braucht es mehrere Durchgänge. In einem Durchgang kommt eine Karte höchstens einen Platz nach vorn.
  "[2, 5, 8, 1, 6, 3]": So ist es nach dem ersten Tausch. Der Durchgang geht bis zum Ende der Liste weiter.
  "[2, 5, 1, 8, 3, 6]": Die Paare überlappen sich. Nachdem die 8 mit der 1 getauscht hat, wird sie mit der 6 verglichen.
original: 69e177c349bbe23e
