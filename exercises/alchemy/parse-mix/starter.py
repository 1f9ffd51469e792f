def parse_mix(text):
    pass


print(parse_mix(" Water + FIRE"))
print(parse_mix("water"))
