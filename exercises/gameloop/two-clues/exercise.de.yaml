title: Zwei Hinweise
task: In einem neuen Spiel rätst du 4, und der Hinweis lautet „higher“. Du rätst 8, und der Hinweis lautet „lower“. Was kann die Geheimzahl sein?
options:
  - id: 1, 2, 3, 9 or 10
    text: 1, 2, 3, 9 oder 10
    reason: Die Hinweise meinen die Geheimzahl, nicht deine Zahl. „Higher“ heißt, dass die Geheimzahl größer als 4 ist.
  - id: 4, 5, 6, 7 or 8
    text: 4, 5, 6, 7 oder 8
    reason: Fast. Aber wäre die Geheimzahl 4 oder 8, hättest du schon gewonnen.
  - id: 5, 6 or 7
    text: 5, 6 oder 7
    reason: Die Geheimzahl ist größer als 4 und kleiner als 8. Zwei Hinweise haben sieben Zahlen ausgeschlossen.
  - id: Only 6
    text: Nur 6
    reason: 6 wäre ein kluger nächster Versuch, aber auch 5 und 7 passen zu beiden Hinweisen.
original: 11bb702a5f7444a1
