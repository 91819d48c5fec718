"""Common given names from many languages, in lower case and without accents."""

import unicodedata

from seedbed.bootstrap.language.morphology import words

MALE = words("""
    aaron abdul abdullah abel abraham adam adolfo adrian agustin ahmad ahmed akira alan albert alberto
    alejandro aleksandr alexander alexei alfonso alfred alfredo ali allan allen alvaro amir amit anatoly
    anders andre andreas andrei andres andrew andy angel anil anthony anton antonio armando arnold arthur
    arturo ashok augusto barry ben benjamin bernard bernardo bert bill billy bob bobby boris brad brandon
    brent brett brian bruce bruno bryan carl carlo carlos cesar charles charlie christian christopher chuck
    claude claudio colin craig dale dan daniel danny darren dave david dean dennis derek dick diego dieter
    dmitri dmitry don donald doug douglas earl ed eddie edgar eduard eduardo edward edwin emilio emmanuel
    enrique eric erik ernest ernesto ethan eugene evan fabio federico felipe felix fernando fidel francesco
    francis francisco francois frank franz fred frederick gabriel gary gene geoffrey george gerald gerard
    gerardo gerhard gilbert giovanni giuseppe glenn gonzalo gordon graham greg gregory guillermo gustavo guy
    hans harold harry hassan hector helmut henri henry herbert hernan hiroshi howard hugh hugo humberto
    hussein ian ibrahim ignacio igor isaac ismail ivan jack jacob jacques jaime jake james jason javier jay
    jeff jeffrey jeremy jerry jesus jim jimmy joao joaquin joe joel johan johann john johnny jon jonathan
    jorge jose josef joseph josh joshua juan julian julio justin karl keith ken kenji kenneth kevin khalid
    klaus kurt kwame kyle larry lars lawrence leo leon leonard leonardo leonid liam lorenzo louis luca lucas
    luigi luis luiz luke mahmoud malcolm manuel marc marcel marco marcos marcus mario mark martin marvin matt
    matthew maurice mauricio max mehmet michael michel miguel mike mikhail mohamed mohammad mohammed muhammad
    mustafa nathan neil nelson nicholas nick nicolas nigel nikolai noah noel norman oleg oliver omar oscar
    otto owen pablo paolo patrick paul paulo pavel pedro pete peter philip philippe phillip pierre rafael
    rahul raj rajesh ralph ramiro ramon randy raul ravi ray raymond rene ricardo richard rick rob robert
    roberto rodolfo rodrigo roger roland rolando ron ronald roy ruben russell ryan samuel sanjay scott sean
    sebastian sergei sergey sergio simon stanley stefan stephen steve steven stuart sunil sven takashi tariq
    ted theodore thomas tim timothy todd tom tomas tony trevor troy tyler vicente victor vijay viktor vincent
    vladimir walter warren wayne werner will william willie wolfgang xavier yevgeny yuri yusuf zachary
""")
FEMALE = words("""
    abigail adriana aisha alexandra alice alicia alison amanda amelia amina amy ana angela anita ann anna anne
    barbara beatriz beth betty brenda carla carmen carol caroline carolyn catherine cecilia charlotte cheryl
    chloe christina christine cindy claire clara claudia cristina cynthia daniela deborah debra denise diana
    diane donna doris dorothy elaine eleanor elena elisa elizabeth ellen emily emma erin esther eva evelyn
    fatima fiona frances gabriela gloria grace hannah heather helen helena ines ingrid irene irina isabel
    isabella jacqueline jane janet janice jennifer jenny jessica jill joan joanna joanne josephine joyce juana
    judith judy julia julie karen kate katherine kathleen kathryn kathy katie keiko kimberly laura lauren
    leila lena linda lisa liz lucia lucy luisa lydia margaret margarita maria marie marilyn marina marta
    martha mary maya megan mei melissa michelle miriam monica nadia nancy naomi natalia natalie natasha nicole
    nina nora olga olivia pamela patricia paula priya rachel rebecca rita rosa rose ruth sally samantha sandra
    sara sarah sharon sheila shirley silvia sonia sophia sophie stephanie sue susan susana suzanne svetlana
    sylvia tatiana teresa theresa tina ursula valerie vanessa vera veronica wendy yoko zoe
""")
EITHER = words("alex andrea ashley chris dana jamie jan jean kelly kim lee leslie lynn pat robin sam terry")
PLAIN_SURNAMES = words("""
    baker ball banks bell bird black brooks brown burns bush carpenter carter cook cooper cross day field
    fields fisher ford foster fox gates gold gray green grey hall hill hunt hunter king knight lane long
    marsh mason miller mills page park porter price reed rice rivers smith snow stone swift turner walker
    ward waters wells west white winter wolf wood woods young
""")
"""Surnames that are everyday words too."""
GIVEN = MALE | FEMALE | EITHER


def unaccented(word: str) -> str:
    return word if word.isascii() else unicodedata.normalize("NFKD", word).encode("ascii", "ignore").decode()


def is_given_name(word: str) -> bool:
    return unaccented(word) in GIVEN
