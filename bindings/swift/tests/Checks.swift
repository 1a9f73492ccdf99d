import Dreamduel
import Foundation

let dreamcats = GameConfig.dreamcats(DreamcatsConfig(seed: 42, players: 3))
let tarot = GameConfig.tarotDuel(TarotConfig(seed: 42))

struct Failure: Error {
    let what: String
    let line: Int
}

/// Counts the tests as it runs them.
struct Suite {
    /// The folder that bindings/uniffi/tests/inputs.sh writes.
    let inputs: URL
    private(set) var passed = 0
    private(set) var failed = 0

    mutating func test(_ name: String, _ body: () throws -> Void) {
        do {
            try body()
            passed += 1
        } catch {
            failed += 1
            print("FAILED: \(name): \(error)")
        }
    }

    func rows(of name: String) throws -> [[String]] {
        try String(contentsOf: inputs.appendingPathComponent(name), encoding: .utf8).utf8.split(separator: 10).map {
            $0.split(separator: 9, omittingEmptySubsequences: false).map { String(Substring($0)) }
        }
    }
}

func expect(_ condition: Bool, line: Int = #line) throws {
    guard condition else { throw Failure(what: "not true", line: line) }
}

func expect<Value: Equatable>(_ actual: Value, is expected: Value, line: Int = #line) throws {
    guard actual == expected else { throw Failure(what: "expected \(expected), got \(actual)", line: line) }
}

func unwrap<Value>(_ value: Value?, line: Int = #line) throws -> Value {
    guard let value else { throw Failure(what: "nil", line: line) }
    return value
}

@discardableResult
func refused<Value>(_ call: @autoclosure () throws -> Value, as reason: ErrorReason? = nil, line: Int = #line) throws -> DreamduelError {
    do {
        throw Failure(what: "accepted, giving \(try call())", line: line)
    } catch let error as DreamduelError {
        if let reason { try expect(error.reason, is: reason, line: line) }
        return error
    }
}
