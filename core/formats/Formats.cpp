#include "core/formats/Formats.h"

#include "core/formats/CleanText.h"
#include "core/formats/FormatError.h"
#include "core/formats/OtherFormats.h"
#include "core/formats/Text.h"

namespace lifechain {
namespace {

Error whyUnrecognised(std::string_view source)
{
    if (const auto name = apparentFormatName(source))
        return makeError(FormatError::OtherFormat, *name);
    bool hasComments = false;
    for (std::string_view rest = source; !rest.empty();) {
        const std::string_view line = text::takeLine(rest);
        if (line.starts_with('#'))
            hasComments = true;
        else if (!line.empty())
            return makeError(FormatError::Unrecognised, text::lineOf(source, line), text::excerpt(line));
    }
    return hasComments ? FormatError::OnlyComments : FormatError::Empty;
}

Result<LoadedPattern> readAnyFormat(std::string_view bytes, const Monitor& monitor)
{
    if (std::ssize(bytes) > limits::fileBytes)
        return fail(FormatError::TooManyBytes, limits::fileBytes >> 20);
    if (const auto name = archiveName(bytes))
        return fail(FormatError::OtherFormat, *name);
    const auto clean = CleanText::from(bytes, monitor.stop);
    LIFECHAIN_CHECK(clean);
    if (const auto name = declaredFormatName(clean->view()))
        return fail(FormatError::OtherFormat, *name);

    for (const Format* format : formats()) {
        if (!format->recognises(clean->view()))
            continue;
        auto loaded = format->read(clean->view(), monitor);
        if (loaded && clean->guessedLatin1())
            loaded->warnings.emplace_back(FormatWarning::Latin1);
        return loaded;
    }
    return fail(whyUnrecognised(clean->view()));
}

} // namespace

std::span<const Format* const> formats()
{
    static const std::array all{&rleFormat()};
    return all;
}

Result<const Format*> formatForFileName(std::string_view fileName)
{
    std::string extensions;
    for (const Format* format : formats()) {
        if (text::lowered(fileName).ends_with(format->extension()))
            return format;
        extensions.append(extensions.empty() ? "" : ", ").append(format->extension());
    }
    return fail(FormatError::UnknownExtension, fileName, extensions);
}

Result<LoadedPattern> readPattern(std::string_view bytes, const Monitor& monitor)
{
    try {
        return readAnyFormat(bytes, monitor);
    } catch (const std::bad_alloc&) {
        return fail(CommonError::OutOfMemory);
    }
}

} // namespace lifechain
