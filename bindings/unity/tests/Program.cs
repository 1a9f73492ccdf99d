using System;
using System.Reflection;
using System.Runtime.CompilerServices;
using Dreamduel;

/// <summary>The consumer of the package. Its argument says what to run.</summary>
internal static class Program
{
    private static void Main(string[] arguments)
    {
        switch (arguments[0])
        {
            case "driver": Driver.Run(); break;
            case "api": PublicApi.Print(); break;
            case "sample": new PlayBothGames().RunStart(); break;
            default: RunTests(Type.GetType(arguments[0], throwOnError: true)); break;
        }
    }

    /// <summary>Runs each public method of a class, and prints how many there were.</summary>
    private static void RunTests(Type suite)
    {
        var tests = suite.GetMethods(BindingFlags.Public | BindingFlags.Static);
        foreach (var test in tests) test.Invoke(null, null);
        Console.WriteLine(tests.Length);
    }

    internal static void Check(bool condition, [CallerLineNumber] int line = 0)
    {
        if (!condition) throw new Exception($"the check on line {line} failed");
    }

    internal static DreamduelException Refused(ErrorReason reason, string field, Action call)
    {
        try
        {
            call();
        }
        catch (DreamduelException error) when (error.Reason == reason && error.Field == field)
        {
            return error;
        }
        throw new Exception($"the call was accepted, not refused with {reason}");
    }
}
