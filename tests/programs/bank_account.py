class Account:
    opened = 0

    def __init__(self, owner, balance=0):
        self.owner = owner
        self.__balance = balance
        self.history = []
        Account.opened += 1

    def deposit(self, amount):
        self.__balance += amount
        self.history.append(amount)
        return self

    @classmethod
    def with_bonus(cls, owner):
        return cls(owner, 10)

    @staticmethod
    def valid(amount):
        return amount > 0


account = Account.with_bonus("Ola")
history, fields = account.history, vars(account)
account.deposit(5).deposit(7)
account.owner = "Jan"
print(fields, history, Account.opened, Account.valid(-1))
