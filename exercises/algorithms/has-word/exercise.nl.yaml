title: Kijk in één bakje
task: |
  Schrijf `has_word(buckets, word)`. De functie geeft `True` terug als het woord in het bakje zit waar het hoort, en anders `False`. Kijk alleen in dat bakje, en verander niets.

  Je kunt `hash_of` aanroepen zonder die opnieuw te schrijven. Er is minstens één bakje, maar het hoeven er geen vijf te zijn.
explanation: Met genoeg bakjes zitten er in elk maar een of twee woorden. Zoeken tussen een miljoen woorden duurt dan nauwelijks langer dan tussen tien.
hints:
  - Maak dezelfde som als waarmee het woord is opgeborgen.
  - De hash kan veel groter zijn dan de laatste index. Neem de rest na deling door het aantal bakjes.
  - De plek is `hash_of(word) % len(buckets)`. Geef terug of `word` `in` dat bakje zit.
mistakes:
  every-bucket: Je zoekt in elk bakje, en zo vond je een woord dat expres in het verkeerde was gestopt. Laat de hash één bakje kiezen.
  always-five: Het hoeven geen vijf bakjes te zijn. Deel door `len(buckets)`.
  any-word: In dat bakje kan een ander woord zijn beland. Controleer of precies dit woord erin zit.
original: 44eb33aa4d173683
