#include "models/formats/text/text_decoder.h"

#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>

#include <algorithm>
#include <cstring>
#include <span>

namespace corehour {
namespace {

bool isPlainAscii(std::string_view bytes)
{
    // Eight at a time, as every byte of most histories passes through here.
    std::uint64_t bits = 0;
    std::size_t at = 0;
    for (std::uint64_t word = 0; at + sizeof word <= bytes.size(); at += sizeof word) {
        std::memcpy(&word, bytes.data() + at, sizeof word);
        bits |= word;
    }
    for (const char byte : bytes.substr(at))
        bits |= static_cast<unsigned char>(byte);
    return (bits & 0x8080'8080'8080'8080U) == 0 && bytes.find('\0') == std::string_view::npos;
}

/// A few names among figures cannot tell one code page from another, so only ICU's word on Unicode is taken.
std::string encodingOf(std::string_view sample)
{
    // What ICU grants to UTF-16 on no evidence.
    constexpr int idleConfidence = 10;
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
    ucsdet_setText(detector.getAlias(), sample.data(), static_cast<int>(sample.size()), &status);
    int count = 0;
    const UCharsetMatch **matches = ucsdet_detectAll(detector.getAlias(), &count, &status);
    for (const UCharsetMatch *match : std::span(matches, count)) {
        const std::string_view name = ucsdet_getName(match, &status);
        if (name.starts_with("UTF-") && ucsdet_getConfidence(match, &status) > idleConfidence)
            return std::string(name);
    }
    return "windows-1252";
}

} // namespace

bool TextDecoder::wouldSettle(std::string_view bytes) const
{
    return !m_isSettled && !isPlainAscii(bytes);
}

void TextDecoder::settle(std::string_view bytes)
{
    constexpr std::size_t sampleBytes = 16384;
    const auto telling = std::ranges::find_if(bytes, [](char byte) { return static_cast<signed char>(byte) <= 0; });
    // From a whole code unit. The line feed keeps a last accented letter from passing for cut-off UTF-8.
    std::string sample(bytes.substr((telling - bytes.begin()) / 4 * 4, sampleBytes));
    if (sample.size() < sampleBytes)
        sample += '\n';
    m_isSettled = true;
    if (const std::string encoding = encodingOf(sample); encoding != "UTF-8") {
        const auto converterFor = [](const char *name) {
            UErrorCode status = U_ZERO_ERROR;
            return Conversion::Converter(ucnv_open(name, &status), ucnv_close);
        };
        // NOLINTNEXTLINE(modernize-make-unique): it points into itself, so it cannot be moved into place
        m_conversion.reset(new Conversion{converterFor(encoding.c_str()), converterFor("UTF-8")});
    }
}

void TextDecoder::convert(std::string &text, std::size_t from)
{
    if (!m_conversion)
        return;
    Conversion &state = *m_conversion;
    const std::string bytes = text.substr(from);
    // A byte becomes at most three, and up to three are left over from the block before.
    text.resize(from + 3 * (bytes.size() + 3));
    const char *source = bytes.data();
    char *target = text.data() + from;
    UErrorCode status = U_ZERO_ERROR;
    ucnv_convertEx(state.target.get(), state.source.get(), &target, text.data() + text.size(), &source,
                   source + bytes.size(), state.pivot.data(), &state.pivotRead, &state.pivotWrite,
                   state.pivot.data() + state.pivot.size(), false, false, &status);
    text.resize(target - text.data());
}

} // namespace corehour
