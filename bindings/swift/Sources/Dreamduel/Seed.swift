/// Lets a number seed be written as `seed: 42`.
extension Seed: ExpressibleByIntegerLiteral {
    public init(integerLiteral number: Int64) {
        self = .number(number)
    }
}
