//! The built-in deck: the presidents of the United States, each person once.

/// Declares the enum and its facts from one list, so that the two cannot differ.
macro_rules! presidents {
    ($($president:ident: $name:literal, $number:literal, $years:literal;)*) => {
        /// A president. A frontend that draws them matches on this, and so can forget nobody.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum President {
            $(#[doc = $name] $president,)*
        }

        impl President {
            /// In order of office. Any change to the list changes what each seed deals.
            pub const ALL: &[Self] = &[$(Self::$president,)*];

            /// The full name.
            pub fn name(self) -> &'static str {
                match self { $(Self::$president => $name,)* }
            }

            /// The place in the order of presidents: `16th`.
            pub fn number(self) -> &'static str {
                match self { $(Self::$president => $number,)* }
            }

            /// The years in office.
            pub fn years(self) -> &'static str {
                match self { $(Self::$president => $years,)* }
            }
        }
    };
}

presidents! {
    Washington: "George Washington", "1st", "1789-1797";
    JohnAdams: "John Adams", "2nd", "1797-1801";
    Jefferson: "Thomas Jefferson", "3rd", "1801-1809";
    Madison: "James Madison", "4th", "1809-1817";
    Monroe: "James Monroe", "5th", "1817-1825";
    JohnQuincyAdams: "John Quincy Adams", "6th", "1825-1829";
    Jackson: "Andrew Jackson", "7th", "1829-1837";
    VanBuren: "Martin Van Buren", "8th", "1837-1841";
    WilliamHarrison: "William Henry Harrison", "9th", "1841";
    Tyler: "John Tyler", "10th", "1841-1845";
    Polk: "James K. Polk", "11th", "1845-1849";
    Taylor: "Zachary Taylor", "12th", "1849-1850";
    Fillmore: "Millard Fillmore", "13th", "1850-1853";
    Pierce: "Franklin Pierce", "14th", "1853-1857";
    Buchanan: "James Buchanan", "15th", "1857-1861";
    Lincoln: "Abraham Lincoln", "16th", "1861-1865";
    AndrewJohnson: "Andrew Johnson", "17th", "1865-1869";
    Grant: "Ulysses S. Grant", "18th", "1869-1877";
    Hayes: "Rutherford B. Hayes", "19th", "1877-1881";
    Garfield: "James A. Garfield", "20th", "1881";
    Arthur: "Chester A. Arthur", "21st", "1881-1885";
    Cleveland: "Grover Cleveland", "22nd & 24th", "1885-1889, 1893-1897";
    BenjaminHarrison: "Benjamin Harrison", "23rd", "1889-1893";
    McKinley: "William McKinley", "25th", "1897-1901";
    TheodoreRoosevelt: "Theodore Roosevelt", "26th", "1901-1909";
    Taft: "William Howard Taft", "27th", "1909-1913";
    Wilson: "Woodrow Wilson", "28th", "1913-1921";
    Harding: "Warren G. Harding", "29th", "1921-1923";
    Coolidge: "Calvin Coolidge", "30th", "1923-1929";
    Hoover: "Herbert Hoover", "31st", "1929-1933";
    FranklinRoosevelt: "Franklin D. Roosevelt", "32nd", "1933-1945";
    Truman: "Harry S. Truman", "33rd", "1945-1953";
    Eisenhower: "Dwight D. Eisenhower", "34th", "1953-1961";
    Kennedy: "John F. Kennedy", "35th", "1961-1963";
    LyndonJohnson: "Lyndon B. Johnson", "36th", "1963-1969";
    Nixon: "Richard Nixon", "37th", "1969-1974";
    Ford: "Gerald Ford", "38th", "1974-1977";
    Carter: "Jimmy Carter", "39th", "1977-1981";
    Reagan: "Ronald Reagan", "40th", "1981-1989";
    GeorgeHWBush: "George H. W. Bush", "41st", "1989-1993";
    Clinton: "Bill Clinton", "42nd", "1993-2001";
    GeorgeWBush: "George W. Bush", "43rd", "2001-2009";
    Obama: "Barack Obama", "44th", "2009-2017";
    Trump: "Donald Trump", "45th & 47th", "2017-2021, 2025-";
    Biden: "Joe Biden", "46th", "2021-2025";
}
