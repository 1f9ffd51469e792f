title: Volg de jacht
task: |
  Dit is één ronde van selectionsort. Vul elk vakje in: de nieuwe waarde van een variabele, `True` of `False`
  voor de test, en wat er wordt geprint.
explanation: De laatste kaart werd met 2 vergeleken en niet met 6, want `best` was toen al verschoven.
hints:
  - "`best` is een plek, geen kaart. Zoek beide kaarten op voordat je ze vergelijkt."
  - "`best` verandert alleen na een test die `True` was."
original: 6ebf71a2478ea926
